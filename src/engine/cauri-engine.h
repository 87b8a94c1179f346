/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The rules of every game. Plain C: no GLib, input or output, allocation or changing globals. */

#include "cauri-notation.h"
#include "cauri-play.h"
#include "cauri-view.h"
