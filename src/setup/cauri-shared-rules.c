/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-shared-rules.h"

const CauriRules *
cauri_rules_new (const CauriSetup *setup)
{
  CauriRules *self;

  g_return_val_if_fail (setup != NULL, NULL);

  self = g_atomic_rc_box_new (CauriRules);
  cauri_setup_init_rules (setup, self);

  return self;
}

const CauriRules *
cauri_rules_ref (const CauriRules *self)
{
  return g_atomic_rc_box_acquire ((CauriRules *) self);
}

void
cauri_rules_unref (const CauriRules *self)
{
  g_atomic_rc_box_release ((CauriRules *) self);
}

CauriView *
cauri_view_copy (const CauriView *view)
{
  g_return_val_if_fail (view != NULL, NULL);

  cauri_rules_ref (view->state.rules);

  return g_memdup2 (view, sizeof *view);
}

void
cauri_view_free (CauriView *self)
{
  cauri_rules_unref (self->state.rules);
  g_free (self);
}
