"""The page's database, read and written directly, as another version of the page would find it."""

_TRANSACT = """(arg) => new Promise((resolve, reject) => {
  indexedDB.open("ninefold").onsuccess = ({ target: { result: database } }) => {
    const names = ["games", "histories", "values"];
    const transaction = database.transaction(names, "readwrite");
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const requests = (USE)(stores, arg);
    transaction.oncomplete = () => resolve(requests.map(({ result }) => result));
    transaction.onabort = () => reject(transaction.error);
    database.close();
  };
})"""


def _results(page, use, arg=None):
    """The result of each request that a JavaScript `(stores, arg) => [...]` makes."""
    return page.evaluate(_TRANSACT.replace("USE", use), arg)


def stored_value(page, key):
    return _results(page, "({ values }, key) => [values.get(key)]", key)[0]


def stored_drafts(page):
    """The puzzle in each of the editor's drafts, the newest first."""
    keys, values = _results(page, "({ values }) => [values.getAllKeys(), values.getAll()]")
    drafts = [value for key, value in zip(keys, values, strict=True) if key.startswith("editor.draft")]
    drafts.sort(key=lambda draft: -draft.get("updated", 0))
    return [draft["moments"][-1]["puzzle"] for draft in drafts]


def store_value(page, key, value):
    _results(page, "({ values }, [key, value]) => [values.put(value, key)]", [key, value])


def stored_games(page):
    """Every game with its history, by id."""
    read = "({ games, histories }) => [games.getAll(), histories.getAllKeys(), histories.getAll()]"
    games, ids, histories = _results(page, read)
    history_of = dict(zip(ids, histories, strict=True))
    return {game["id"]: game | {"history": history_of.get(game["id"])} for game in games}


def store_games(page, records):
    write = """({ games, histories }, records) => records.flatMap(({ history, ...summary }) =>
      [games.put(summary), histories.put(history, summary.id)])"""
    _results(page, write, records)


def kinds_met(page):
    return page.evaluate("JSON.parse(localStorage['ninefold.kinds-met']).kinds")
