"""Finds the browsers that the tests drive."""

import os
import shutil
from pathlib import Path

_CHROMIUM = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_FIREFOX = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")

PACKAGES = {"Chromium": "chromium", "Firefox": "firefox-esr", "WebKit": "webkit2gtk-driver and xvfb"}
"""What Debian calls each one."""


def chromium() -> str | None:
    return _first(os.environ.get("NINEFOLD_CHROMIUM", ""), *_CHROMIUM)


def chromium_shell() -> str | None:
    """The same engine with no window around it, if that is here. It opens a page at far less cost."""
    return _first(os.environ.get("NINEFOLD_CHROMIUM", ""), "chromium-headless-shell") or chromium()


def firefox() -> str | None:
    return _first(os.environ.get("NINEFOLD_FIREFOX", ""), *_FIREFOX)


def webkit() -> str | None:
    """WebKitGTK's MiniBrowser, if its driver and a virtual screen are here too."""
    if not (webkit_driver() and shutil.which("Xvfb")):
        return None
    places = ("lib/*/webkit2gtk-*", "libexec/webkit2gtk-*", "lib/*/webkitgtk-*", "libexec/webkitgtk-*")
    found = (path for place in places for path in sorted(Path("/usr").glob(f"{place}/MiniBrowser")))
    return _first(*map(str, found))


def webkit_driver() -> str | None:
    return shutil.which("WebKitWebDriver")


def _first(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, filter(None, names))), None)
