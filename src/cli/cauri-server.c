/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-server.h"

#include <glib/gi18n.h>

#include "ai/analysis/cauri-analysis.h"
#include "host/cauri-think.h"
#include "record/cauri-record-file.h"
#include "record/cauri-record-json.h"
#include "record/cauri-step.h"
#include "text/cauri-text.h"
#include "text/cauri-typed.h"
#include "json/cauri-json-state.h"

/* Many times what any good request takes. */
#define REQUEST_BUDGET (1 << 20)

struct _CauriServer
{
  CauriRecord *record;  /* NULL until the first game */
  CauriMoveList *moves; /* as in the last good reply */
  json_t *extra;        /* the members that this request adds to its reply */
  char *reply;
};

typedef struct
{
  const char *name;
  gboolean (*run) (CauriServer *self, json_t *request, GError **error);
  gboolean needs_game;
  const char *keys[9];
} Operation;

static const CauriState *
get_state (const CauriServer *self)
{
  return cauri_record_get_state (self->record);
}

static gboolean
take_record (CauriServer *self, CauriRecord *record)
{
  if (record == NULL)
    return FALSE;

  g_clear_pointer (&self->record, cauri_record_free);
  self->record = record;

  return TRUE;
}

static gboolean
read_seed (json_t *request, CauriSetup *setup, GError **error)
{
  const char *seed = cauri_json_get_string (request, "seed", error);

  return seed != NULL && cauri_setup_set_seed (setup, seed, error);
}

static gboolean
run_new (CauriServer *self, json_t *request, GError **error)
{
  const char *game = cauri_json_get_string (request, "game", error);
  CauriSetup setup = { 0 }; /* whoever sends the requests plays every seat */

  if (game == NULL || !cauri_setup_set_game (&setup, game, error) ||
      !cauri_json_get_int (request, "players", setup.preset->min_seats, setup.preset->max_seats,
                           &setup.n_seats, error) ||
      (cauri_json_has (request, "rules") && !cauri_record_read_rules (request, 0, &setup, error)) ||
      (cauri_json_has (request, "seed") && !read_seed (request, &setup, error)))
    return FALSE;

  if (!take_record (self, cauri_record_read_start (request, &setup, error)))
    return FALSE;

  if (setup.seed[0] != '\0')
    cauri_record_add_mark (self->record, CAURI_MARK_CHOSEN_SEED);

  return TRUE;
}

static gboolean
read_throw (json_t *request, CauriThrow *thrown, GError **error)
{
  json_t *values = cauri_json_get_array (request, "values", error);

  if (values == NULL)
    return FALSE;

  if (json_array_size (values) > CAURI_MAX_DICE)
    return cauri_refuse (error, _ ("“values” has more values than there are dice"));

  for (guint i = 0; i < json_array_size (values); i++)
    {
      int value;

      if (!cauri_json_to_int (json_array_get (values, i), "values[]", G_MININT, G_MAXINT, &value,
                              error))
        return FALSE;

      if (value < 0 || value > G_MAXUINT8)
        return cauri_refuse (error, _ ("No die or throw of shells can show %d"), value);

      thrown->values[thrown->n_values++] = (guint8) value;
    }

  return TRUE;
}

static gboolean
run_throw (CauriServer *self, json_t *request, GError **error)
{
  CauriStep step = { .kind = CAURI_STEP_THROW };
  gboolean given = cauri_json_has (request, "values");

  if (!cauri_step_check_phase (step.kind, get_state (self), error) ||
      (given && (!read_throw (request, &step.thrown, error) ||
                 !cauri_step_check (&step, get_state (self), error))))
    return FALSE;

  cauri_record_throw (self->record, given ? &step.thrown : NULL, NULL);

  return TRUE;
}

static gboolean
run_deal (CauriServer *self, json_t *request, GError **error)
{
  CauriStep step = { .kind = CAURI_STEP_DEAL };
  gboolean given = cauri_json_has (request, "hands");

  if (!cauri_step_check_phase (step.kind, get_state (self), error) ||
      (given && (!cauri_record_read_hands (request, get_state (self)->rules, step.hands, error) ||
                 !cauri_step_check (&step, get_state (self), error))))
    return FALSE;

  cauri_record_deal (self->record, given ? step.hands : NULL, NULL);

  return TRUE;
}

static gboolean
run_play (CauriServer *self, json_t *request, GError **error)
{
  int id;

  if (!cauri_step_check_phase (CAURI_STEP_MOVE, get_state (self), error) ||
      !cauri_json_get_int (request, "move", 0, self->moves->n_moves - 1, &id, error))
    return FALSE;

  cauri_record_play (self->record, &self->moves->moves[id], NULL);

  return TRUE;
}

static gboolean
run_undo (CauriServer *self, json_t *request, GError **error)
{
  return cauri_record_undo (self->record) || cauri_refuse (error, _ ("There is nothing to undo"));
}

static gboolean
run_best (CauriServer *self, json_t *request, GError **error)
{
  const char *id = cauri_json_get_string (request, "player", error);
  const CauriPlayer *player;

  if (id == NULL || !cauri_agent_from_id (id, &player, error) ||
      !cauri_step_check_phase (CAURI_STEP_MOVE, get_state (self), error))
    return FALSE;

  if (player == NULL)
    return cauri_refuse (error, _ ("Only a computer player can be asked for its move"));

  json_object_set_new (self->extra, "move",
                       json_integer (cauri_think (self->record, player, self->moves, NULL)));

  return TRUE;
}

static gboolean
run_rate (CauriServer *self, json_t *request, GError **error)
{
  const CauriState *state = get_state (self);
  g_autoptr (CauriAnalysis) analysis = NULL;
  g_autofree float *chances = NULL;
  g_autofree float *margins = NULL;
  int n_moves = self->moves->n_moves;
  CauriView view;

  if (!cauri_step_check_phase (CAURI_STEP_MOVE, state, error))
    return FALSE;

  cauri_view_init (&view, state, state->turn);
  analysis = cauri_analysis_new_for_coach (&view, 0, NULL);
  chances = g_new (float, n_moves);
  margins = g_new (float, n_moves);
  for (int rank = 0; rank < n_moves; rank++)
    {
      const CauriRated *rated = cauri_analysis_get (analysis, rank);

      chances[rated->index] = rated->chance;
      margins[rated->index] = rated->margin;
    }

  json_object_set_new (self->extra, "chances", cauri_json_new_reals (chances, n_moves));
  json_object_set_new (self->extra, "margins", cauri_json_new_reals (margins, n_moves));

  return TRUE;
}

static GFile *
dup_file (json_t *request, GError **error)
{
  const char *path = cauri_json_get_string (request, "file", error);
  g_autofree char *expanded = NULL;

  if (path != NULL && path[0] == '\0')
    {
      cauri_refuse (error, _ ("“file” cannot be empty"));
      return NULL;
    }

  if (path != NULL && g_str_has_prefix (path, "~/"))
    {
      expanded = cauri_typed_dup_path (path, NULL);
      path = expanded;
    }

  return path != NULL ? g_file_new_for_path (path) : NULL;
}

static gboolean
run_save (CauriServer *self, json_t *request, GError **error)
{
  g_autoptr (GFile) file = dup_file (request, error);
  g_autoptr (CauriRecord) held = NULL;

  return file != NULL && cauri_record_check_target (file, &held, error) &&
         cauri_record_save (self->record, file, error);
}

static gboolean
run_load (CauriServer *self, json_t *request, GError **error)
{
  g_autoptr (GFile) file = dup_file (request, error);

  return file != NULL && take_record (self, cauri_record_load (file, error));
}

static const Operation operations[] = {
  { "new", run_new, FALSE, { "op", "game", "players", "rules", "turn", "pawns", "hands", "seed" } },
  { "throw", run_throw, TRUE, { "op", "values" } },
  { "deal", run_deal, TRUE, { "op", "hands" } },
  { "play", run_play, TRUE, { "op", "move" } },
  { "undo", run_undo, TRUE, { "op" } },
  { "best", run_best, TRUE, { "op", "player" } },
  { "rate", run_rate, TRUE, { "op" } },
  { "save", run_save, TRUE, { "op", "file" } },
  { "load", run_load, FALSE, { "op", "file" } },
};

static const Operation *
find_operation (json_t *request, GError **error)
{
  const char *name = cauri_json_get_string (request, "op", error);
  g_autoptr (GString) known = NULL;

  if (name == NULL)
    return NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    if (g_str_equal (name, operations[i].name))
      return &operations[i];

  known = g_string_new (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (operations); i++)
    cauri_text_append_listed (known, operations[i].name);

  /* Translators: the first %s is what was sent, the second a list of ids. */
  cauri_refuse (error, _ ("There is no op “%s”. The ops are: %s"), cauri_text_excerpt (name).text,
                known->str);

  return NULL;
}

/* A misspelt "values" would else be a throw at random. */
static gboolean
check_keys (json_t *request, const Operation *operation, GError **error)
{
  const char *key = cauri_json_find_unknown_key (request, operation->keys);

  return key == NULL ||
         /* Translators: the name of a request, and a key that was sent with it. */
         cauri_refuse (error, _ ("The op “%s” takes no “%s”"), operation->name,
                       cauri_text_excerpt (key).text);
}

static gboolean
run_request (CauriServer *self, const char *text, gsize length, GError **error)
{
  g_autoptr (json_t) request = NULL;
  const Operation *operation;

  if (length > CAURI_MAX_REQUEST_BYTES)
    return cauri_refuse (error, _ ("A request can be %d KiB long at most"),
                         CAURI_MAX_REQUEST_BYTES >> 10);

  request = cauri_json_parse (text, length, REQUEST_BUDGET, error);
  operation = request != NULL ? find_operation (request, error) : NULL;
  if (operation == NULL || !check_keys (request, operation, error))
    return FALSE;

  if (operation->needs_game && self->record == NULL)
    return cauri_refuse (error, _ ("There is no game yet: begin with “new” or “load”"));

  return operation->run (self, request, error);
}

static json_t *
new_reply (CauriServer *self)
{
  const CauriState *state = get_state (self);
  json_t *reply = cauri_json_new_state (state, cauri_record_get_n_steps (self->record));

  if (state->rules->uses_cards)
    json_object_set_new (reply, "hands",
                         cauri_json_new_hands (state->cards.hands, state->rules->n_seats));

  json_object_set_new (reply, "moves", cauri_json_new_moves (state, self->moves));
  json_object_set_new (reply, "seed_sha256",
                       json_string (cauri_record_get_seed_hash (self->record)));
  if (state->phase == CAURI_PHASE_OVER)
    json_object_set_new (reply, "seed", json_string (cauri_record_get_seed (self->record)));

  json_object_update (reply, self->extra);

  return reply;
}

const char *
cauri_server_answer (CauriServer *self, const char *request, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (json_t) reply = NULL;

  json_object_clear (self->extra);
  if (run_request (self, request, length, &error))
    {
      cauri_list_moves (get_state (self), self->moves);
      reply = new_reply (self);
    }
  else
    {
      reply = cauri_json_new_refusal (error->message);
    }

  g_free (self->reply);
  self->reply = cauri_json_dup_line (reply);

  return self->reply;
}

CauriServer *
cauri_server_new (void)
{
  CauriServer *self = g_new0 (CauriServer, 1);

  self->moves = g_new (CauriMoveList, 1);
  self->extra = json_object ();

  return self;
}

void
cauri_server_free (CauriServer *self)
{
  g_clear_pointer (&self->record, cauri_record_free);
  json_decref (self->extra);
  g_free (self->reply);
  g_free (self->moves);
  g_free (self);
}
