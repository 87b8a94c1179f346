/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-draft.h"

#include <glib/gi18n.h>

struct _CauriDraft
{
  GObject parent_instance;

  GSettings *settings;
  GSettings *batch;
  gboolean at_table;
  CauriSetup setup;
  CauriRules rules;
};

G_DEFINE_FINAL_TYPE (CauriDraft, cauri_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
cauri_draft_finalize (GObject *object)
{
  g_clear_object (&CAURI_DRAFT (object)->settings);
  g_clear_object (&CAURI_DRAFT (object)->batch);

  G_OBJECT_CLASS (cauri_draft_parent_class)->finalize (object);
}

static void
cauri_draft_class_init (CauriDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_draft_finalize;

  changed_signal = g_signal_new ("changed", CAURI_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
cauri_draft_init (CauriDraft *self)
{
}

static void
update_rules (CauriDraft *self)
{
  cauri_rules_init (&self->rules, self->setup.preset, &self->setup.options, self->setup.n_seats);
}

CauriDraft *
cauri_draft_new (GSettings *settings)
{
  CauriDraft *self = g_object_new (CAURI_TYPE_DRAFT, NULL);

  self->settings = g_object_ref (settings);
  self->batch = cauri_settings_new_batch (settings);
  cauri_settings_get_own_setup (settings, &self->setup);
  self->at_table = cauri_settings_get_chosen_table (settings, &self->setup);
  update_rules (self);

  return self;
}

GSettings *
cauri_draft_get_settings (CauriDraft *self)
{
  return self->settings;
}

const CauriSetup *
cauri_draft_get_setup (CauriDraft *self)
{
  return &self->setup;
}

const CauriRules *
cauri_draft_get_rules (CauriDraft *self)
{
  return &self->rules;
}

CauriSetup
cauri_draft_get_own_setup (CauriDraft *self, const CauriPreset *preset)
{
  CauriSetup setup;

  cauri_settings_get_own_setup (self->batch, &setup);
  setup.preset = preset;
  setup.options = cauri_settings_get_options (self->batch, preset);

  return setup;
}

gboolean
cauri_draft_is_at_table (CauriDraft *self)
{
  return self->at_table;
}

void
cauri_draft_set_setup_delayed (CauriDraft *self, const CauriSetup *setup)
{
  self->setup = *setup;
  update_rules (self);
  if (self->at_table)
    cauri_settings_set_chosen_table (self->batch, &self->setup);
  else
    cauri_settings_set_setup (self->batch, &self->setup);
  g_signal_emit (self, changed_signal, 0);
}

void
cauri_draft_apply (CauriDraft *self)
{
  g_settings_apply (self->batch);
}

void
cauri_draft_set_setup (CauriDraft *self, const CauriSetup *setup)
{
  cauri_draft_set_setup_delayed (self, setup);
  cauri_draft_apply (self);
}

void
cauri_draft_choose (CauriDraft *self, const CauriSetup *setup, gboolean is_table)
{
  self->at_table = is_table;
  cauri_draft_set_setup (self, setup);
}

void
cauri_draft_follow (CauriDraft *self, GCallback refresh, gpointer object)
{
  g_signal_connect_object (self, "changed", refresh, object, G_CONNECT_SWAPPED);
  ((void (*) (gpointer, CauriDraft *)) refresh) (object, self);
}

int
cauri_draft_count_changes (CauriDraft *self)
{
  const CauriPreset *preset = self->setup.preset;
  const CauriOption *option;
  int count = 0;

  for (int i = 0; (option = cauri_option_nth (preset->family, i)) != NULL; i++)
    count += cauri_options_get (&self->setup.options, option) !=
             cauri_options_get (&preset->options, option);

  return count;
}

const char *
cauri_draft_get_teams_note (CauriDraft *self)
{
  int team_size = self->rules.n_seats / self->rules.n_sides;

  if (self->rules.asked_side_size > 1 && team_size == 1)
    return _ ("This number of players makes no teams, so everyone plays alone.");
  if (self->rules.asked_side_size == 3 && team_size == 2)
    return _ ("This number of players makes no teams of three, so you play in pairs.");

  return NULL;
}

gboolean
cauri_draft_is_very_slow (CauriDraft *self)
{
  return self->rules.is_slow;
}
