/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a person types during a game. */

#include <glib.h>

G_BEGIN_DECLS

/* Between these two, Ctrl+C is only noted, and so are SIGHUP and SIGTERM at a terminal. If one has
 * come, the second ends the program as it would have. */
void cauri_input_begin (void);
void cauri_input_end (void);
/* Whether one has come since the last prompt was shown. */
gboolean cauri_input_is_interrupted (void);

/* Whether somebody is there to answer a question that a script would not expect. */
gboolean cauri_input_is_terminal (void);
/* Whether they can no longer be asked: the terminal has closed, or the program is to end. */
gboolean cauri_input_is_cut_off (void);

/* The line without spaces round it. NULL at the end of the input, at Ctrl+C, and once cut off. */
char *cauri_input_dup_answer (const char *prompt);
/* Enter alone answers @usual. What ends the input answers no. */
gboolean cauri_input_confirm (const char *question, gboolean usual);

G_END_DECLS
