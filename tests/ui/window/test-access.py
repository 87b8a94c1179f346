#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""The real program played without sight, and what it keeps from a screen reader."""

import re

from desktop import Cauri, make_game, run, throw
from tree import Events, Tree

INSTANT = ["--speed", "instant"]
FACES = re.compile("Queen|Jack|King|Ace")


def press(cauri, events, button):
    """Activates the button as a screen reader does, and waits for the game to answer."""
    heard = len(events.spoken())
    assert button.activate()
    cauri.wait_for(lambda: len(events.spoken()) > heard, "an answer to a button")


def play_blind(cauri, events):
    """Presses the focused button until a winner is announced, and returns their names."""
    tree = Tree(cauri)
    pressed = []

    def is_over():
        return any(line.startswith("Winner") for line in events.spoken())

    def find_choice():
        focus = events.focus()
        return focus and focus.is_live_button() and focus.name and focus

    while (choice := tree.wait_for(lambda: is_over() or find_choice(), "a choice")) is not True:
        pressed.append(choice.name)
        press(cauri, events, choice)
    return pressed


def a_dice_game_by_the_tree_alone(home):
    saved = make_game(home / "saved.cauri", "parchis-spanish", "human,random", throw(3),
                      pawns="home home 64 l6 / 67 base base base")

    with Events() as events, Cauri(home, saved, *INSTANT) as cauri:
        press(cauri, events, Tree(cauri).button("64 to 67 (captured: Red)"))
        pressed = play_blind(cauri, events)
        assert "Throw" in pressed and any(name.endswith("to Home") for name in pressed), pressed

        # Each throw, move and capture is announced once.
        tree = Tree(cauri)
        log = tree.wait_for(lambda: (lines := tree.log())[-1] == "Winner: Yellow" and lines,
                            "the end of the log")
        told = [line for line in events.spoken() if line.startswith(("Yellow:", "Red:", "Winner"))]
        assert told == log[1:], (told, log)
        throws = [step for step in cauri.steps() if step.startswith("throw")]
        assert sum(": throws" in line for line in told) == len(throws)
        assert any("captur" in line and "67" in line for line in told), told


def a_card_game_by_the_tree_alone(home):
    saved = make_game(home / "saved.cauri", "keezbord", "human,random",
                      pawns="l4 l3 59 52 / 33 base base base",
                      hands=[["7", "3", "10"], ["2", "3", "5"]])

    with Events() as events, Cauri(home, saved, *INSTANT) as cauri:
        tree = Tree(cauri)
        for name in "7", "Cell 59…", "59 to 63", "52 to 55", "3", "63 to Lane 2":
            press(cauri, events, tree.button(name))
        play_blind(cauri, events)
        assert cauri.state()["phase"] == "over"


def assert_named(tree):
    def list_names():
        return [(node.role, node.name) for node in tree.root.walk() if node.has("focusable")]

    names = tree.read(list_names)
    assert len(names) > 6
    # GTK 4.8 names a widget without a name by its class.
    assert all(name and not re.match("Gtk|Adw|Cauri[A-Z]", name) and "_" not in name
               for role, name in names), names


def every_control_has_a_name(home):
    dice = make_game(home / "dice.cauri", "ludo", "human,random", throw(1),
                     pawns="home home home l5 / base base base base")
    cards = make_game(home / "cards.cauri", "dog", "human,human", hands=[["joker", "2"], ["2"]],
                      pawns="3 9 base base / base base base base")

    with Cauri(home, dice, *INSTANT) as cauri:
        tree = Tree(cauri)
        for name in "Lane 5 to Home", "Play Again", "Throw":
            button = tree.button(name)
            assert_named(tree)
            button.activate()

        cauri.call(cards)
        for name in "Show My Cards", "Joker", "7", "Cell 9…", "9 to 10":
            button = tree.button(name)
            assert_named(tree)
            button.activate()


def f2_reads_the_position(home):
    saved = make_game(home / "saved.cauri", "parchis", "human,random",
                      pawns="home 23 l2 base / 47 47 base base")

    with Events() as events, Cauri(home, saved) as cauri:
        Tree(cauri).button("Throw")
        # Also a second time, when the words are the same.
        for times in 1, 2:
            cauri.press("F2")
            cauri.wait_for(lambda: sum("47" in line for line in events.spoken()) == times,
                           f"reading {times}")
        assert any(line.startswith("Yellow") and "23" in line and "Lane 2" in line
                   for line in events.spoken()), events.spoken()


def plays_without_a_screen_readers_bus(home):
    # That is the back end to which GTK falls back on such a desktop.
    with Cauri(home, *INSTANT, env={"GTK_A11Y": "test"}) as cauri:
        cauri.play_until(lambda state: cauri.press("space"), lambda state: state["step"] > 20,
                         "step 20")


def assert_faces(tree, events, expected):
    """Of the cards with names, just these are in the tree, or were since the last look."""
    found = set(FACES.findall(" ".join(tree.texts() + events.texts())))
    events.events.clear()
    assert found == expected, found


def a_computers_hand_stays_hidden(home):
    saved = make_game(home / "saved.cauri", "keezbord", "human,steady",
                      pawns="3 base base base / l1 base base base",
                      hands=[["2", "Q"], ["2", "J", "J"]])

    with Events() as events, Cauri(home, saved, *INSTANT) as cauri:
        tree = Tree(cauri)
        for name in "2", "3 to 5":
            press(cauri, events, tree.button(name))
        tree.wait_for(lambda: any("of the lane" in line for line in tree.log()), "the answer")
        cauri.press("F2")
        cauri.wait_for(lambda: any("Lane 3" in line for line in events.spoken()), "the position")
        assert_faces(tree, events, {"Queen"})


def people_see_only_their_own_hands(home):
    saved = make_game(home / "saved.cauri", "keezbord", "human,human",
                      pawns="3 base base base / 40 base base base", hands=[["2", "Q"], ["2", "J"]])

    with Events() as events, Cauri(home, saved, *INSTANT) as cauri:
        tree = Tree(cauri)
        for own, move in ("Queen", "3 to 5"), ("Jack", "40 to 42"):
            uncover = tree.button("Show My Cards")
            assert_faces(tree, events, set())
            press(cauri, events, uncover)
            press(cauri, events, tree.button("2"))
            assert_faces(tree, events, {own})
            press(cauri, events, tree.button(move))

        # Taking back the other's move does not show the other's hand.
        cauri.press("ctrl+z")
        cauri.wait_for(lambda: cauri.state()["turn"] == 1, "the undo")
        tree.button("Show My Cards")
        assert_faces(tree, events, set())


def a_passed_card_stays_hidden(home):
    with Events() as events, Cauri(home, "--game", "dog", "--seats", "human,human,human,human",
                                   "--seed", "abc", *INSTANT) as cauri:
        tree = Tree(cauri)
        press(cauri, events, tree.button("Show My Cards"))
        gift = tree.button("7")
        events.gather().clear()
        press(cauri, events, gift)
        tree.button("Show My Cards")
        tree.wait_for(lambda: any("picks a card" in line for line in tree.log()), "the log")
        assert not [text for text in tree.texts() + events.spoken() if "7" in text]


run([
    a_dice_game_by_the_tree_alone,
    a_card_game_by_the_tree_alone,
    every_control_has_a_name,
    f2_reads_the_position,
    plays_without_a_screen_readers_bus,
    a_computers_hand_stays_hidden,
    people_see_only_their_own_hands,
    a_passed_card_stays_hidden,
])
