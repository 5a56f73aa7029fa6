"""Any position at all crosses a link whole."""

import pytest

from ninefold.basics.inputs import InputError
from ninefold.formats.link import read_link, write_link
from ninefold.model.puzzle import Position
from tests.support import grids
from tests.support.properties import given, positions, st


@given(positions())
def test_a_position_reads_back_and_takes_the_oldest_version_that_holds_it(position):
    link = write_link(position)
    assert read_link(link) == position
    assert link.startswith("#g=2" if position.puzzle.rules or any(position.colours) else ("#p=", "#g=1"))


@given(positions(), st.data())
def test_a_cut_or_a_changed_character_is_noticed(position, data):
    link = write_link(position)
    place = data.draw(st.integers(3, len(link) - 1))
    changed = link[:place] + ("B" if link[place] == "A" else "A") + link[place + 1 :]
    for damaged in (link[:place], changed):
        with pytest.raises(InputError, match="This link"):
            read_link(damaged)


def test_rules_that_no_link_could_hold_are_refused_and_not_written_unreadably():
    rules = [{"kind": "thermometer", "cells": list(range(0, 256, 2))[:16]}] * 1000
    with pytest.raises(InputError, match="cannot hold so many rules"):
        write_link(Position(grids.empty(16, rules=rules)))
