/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-review-dialog.h"

#include <glib/gi18n.h>

#include "cauri-review-page.h"
#include "ui/cauri-compat.h"
#include "ui/dialogs/cauri-resources.h"

#define CAURI_TYPE_REVIEW_DIALOG (cauri_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (CauriReviewDialog, cauri_review_dialog, CAURI, REVIEW_DIALOG, AdwBin)

/* Shows the progress of the analysis, and then its page. */
struct _CauriReviewDialog
{
  AdwBin parent_instance;

  GtkProgressBar *progress;
  GtkWidget *cancel_button;

  GCancellable *cancellable;
  CauriPlayFunc play_on;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (CauriReviewDialog, cauri_review_dialog, ADW_TYPE_BIN)

static void
close_dialog (CauriReviewDialog *self)
{
  /* The dialog may linger while it fades. */
  g_cancellable_cancel (self->cancellable);
  cauri_compat_close_dialog (GTK_WIDGET (self));
}

static void
play_on_cb (CauriReviewDialog *self, CauriReviewPage *page)
{
  CauriPlayFunc play_on = self->play_on;
  gpointer data = self->data;
  CauriRecord *branch;

  if (play_on == NULL)
    return;

  self->play_on = NULL;
  branch = cauri_review_page_dup_branch (page);
  close_dialog (self);
  play_on (branch, data);
}

static void
progress_cb (double fraction, gpointer self)
{
  gtk_progress_bar_set_fraction (CAURI_REVIEW_DIALOG (self)->progress, fraction);
}

static void
reviewed_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) cancelled = NULL;
  CauriReview *review = cauri_review_new_finish (result, &cancelled);
  CauriReviewDialog *self = data;
  GtkWidget *page;

  if (cancelled != NULL)
    return;

  page = cauri_review_page_new (review);
  g_signal_connect_object (page, "play-on", G_CALLBACK (play_on_cb), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), page);
  cauri_review_page_focus_graph (CAURI_REVIEW_PAGE (page));
}

static void
cauri_review_dialog_dispose (GObject *object)
{
  CauriReviewDialog *self = CAURI_REVIEW_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);

  G_OBJECT_CLASS (cauri_review_dialog_parent_class)->dispose (object);
}

static void
cauri_review_dialog_class_init (CauriReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_review_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/review/cauri-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriReviewDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, CauriReviewDialog, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, close_dialog);
}

static void
cauri_review_dialog_init (CauriReviewDialog *self)
{
  self->cancellable = g_cancellable_new ();
  cauri_resources_ensure ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_review_dialog_present (GtkWidget *parent,
                             const CauriRecord *record,
                             CauriPlayFunc play_on,
                             gpointer data)
{
  CauriReviewDialog *self = g_object_new (CAURI_TYPE_REVIEW_DIALOG, NULL);

  self->play_on = play_on;
  self->data = data;
  cauri_review_new_async (record, self->cancellable, progress_cb, reviewed_cb, self);

  cauri_compat_present (parent,
                        cauri_compat_dialog_new (C_ ("title", "Review"), adw_header_bar_new (),
                                                 GTK_WIDGET (self), 1000, 820));
  gtk_widget_grab_focus (self->cancel_button);
}
