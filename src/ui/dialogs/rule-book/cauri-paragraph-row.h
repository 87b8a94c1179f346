/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "words/rule-book/cauri-chapter.h"

G_BEGIN_DECLS

/* A paragraph of the rule book, with its cards or its diagram. */
#define CAURI_TYPE_PARAGRAPH_ROW (cauri_paragraph_row_get_type ())
G_DECLARE_FINAL_TYPE (
  CauriParagraphRow, cauri_paragraph_row, CAURI, PARAGRAPH_ROW, AdwPreferencesRow)

/* @scratch is overwritten. */
GtkWidget *cauri_paragraph_row_new (const CauriParagraph *paragraph,
                                    const CauriRules *rules,
                                    CauriMoveList *scratch);

G_END_DECLS
