/* SPDX-License-Identifier: GPL-3.0-or-later */

/* ThreadSanitizer sees nothing that happens inside GLib. These wrappers, which the linker puts
 * round our calls, tell it of the order that GLib promises and no more, and of the use of hash
 * tables, in which the store has most of its state. */

#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(type, name, parameters)                                                               \
  __typeof__ (name) __real_##name, __wrap_##name;                                                  \
  type __wrap_##name parameters

/* A wrapper that calls @note on the first argument, which is named "first". */
#define NOTE(note, type, name, parameters, arguments)                                              \
  WRAP (type, name, parameters)                                                                    \
  {                                                                                                \
    note (first);                                                                                  \
    return (type) __real_##name arguments;                                                         \
  }

void __tsan_read1 (void *address);
void __tsan_write1 (void *address);
const char *__tsan_default_suppressions (void);

/* What these do under their own locks would pass for races. */
const char *
__tsan_default_suppressions (void)
{
  return "called_from_lib:libglib-2.0.so\n"
         "called_from_lib:libgobject-2.0.so\n"
         "called_from_lib:libgio-2.0.so\n";
}

typedef struct
{
  GFunc func;
  gpointer data;
} Pool;

static void
run_in_pool (gpointer item, gpointer data)
{
  Pool *pool = data;

  __tsan_acquire (item);
  __tsan_acquire (pool);
  pool->func (item, pool->data);
  __tsan_release (pool);
}

WRAP (GThreadPool *,
      g_thread_pool_new,
      (GFunc func, gpointer data, int n_threads, gboolean exclusive, GError **error))
{
  /* Only then does each item come after the one before. */
  g_assert_cmpint (n_threads, ==, 1);

  return __real_g_thread_pool_new (run_in_pool, g_memdup2 (&(Pool){ func, data }, sizeof (Pool)),
                                   n_threads, exclusive, error);
}

WRAP (gboolean, g_thread_pool_push, (GThreadPool * pool, gpointer item, GError **error))
{
  __tsan_release (item);

  return __real_g_thread_pool_push (pool, item, error);
}

WRAP (void, g_thread_pool_free, (GThreadPool * pool, gboolean immediate, gboolean wait))
{
  g_autofree Pool *ours = pool->user_data;

  g_assert_true (wait);
  __real_g_thread_pool_free (pool, immediate, wait);
  __tsan_acquire (ours);
}

static void
call_back (GObject *source, GAsyncResult *task, gpointer data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "callback");

  __tsan_acquire (task);
  if (callback != NULL)
    callback (source, task, data);
  __tsan_release (task);
}

/* Its data is freed next, by whichever thread let go of it last. */
static void
end_task (gpointer data, GObject *task)
{
  __tsan_acquire (task);
}

WRAP (GTask *,
      g_task_new,
      (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data))
{
  GTask *task = __real_g_task_new (source, cancellable, call_back, data);

  g_object_set_data (G_OBJECT (task), "callback", callback);
  g_object_weak_ref (G_OBJECT (task), end_task, NULL);

  return task;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "func");

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, (GTask * task, GTaskThreadFunc func))
{
  g_object_set_data (G_OBJECT (task), "func", func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, run_in_thread);
}

/* Whichever thread lets go of it last frees it. */
WRAP (void, g_atomic_rc_box_release, (gpointer box))
{
  __tsan_release (box);
  g_atomic_rc_box_release_full (box, __tsan_acquire);
}

/* clang-format off */
NOTE (__tsan_release, void, g_task_return_boolean, (GTask *first, gboolean result), (first, result))
NOTE (__tsan_release, void, g_task_return_error, (GTask *first, GError *error), (first, error))
NOTE (__tsan_release, void, g_task_return_pointer, (GTask *first, gpointer result, GDestroyNotify destroy), (first, result, destroy))

NOTE (__tsan_read1, gboolean, g_hash_table_contains, (GHashTable *first, gconstpointer key), (first, key))
NOTE (__tsan_read1, GList *, g_hash_table_get_keys, (GHashTable *first), (first))
NOTE (__tsan_read1, gpointer, g_hash_table_lookup, (GHashTable *first, gconstpointer key), (first, key))
NOTE (__tsan_read1, guint, g_hash_table_size, (GHashTable *first), (first))
NOTE (__tsan_write1, gboolean, g_hash_table_add, (GHashTable *first, gpointer key), (first, key))
NOTE (__tsan_write1, gboolean, g_hash_table_insert, (GHashTable *first, gpointer key, gpointer value), (first, key, value))
NOTE (__tsan_write1, gboolean, g_hash_table_remove, (GHashTable *first, gconstpointer key), (first, key))
NOTE (__tsan_write1, void, g_hash_table_remove_all, (GHashTable *first), (first))
/* clang-format on */
