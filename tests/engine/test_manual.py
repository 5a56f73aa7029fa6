import doctest

from tests.support.corpus import ROOT


def test_the_api_examples_are_true():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert tried > 10
    assert failed == 0
