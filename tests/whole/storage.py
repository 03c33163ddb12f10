"""Which folder a game's saves and settings go to, over several runs, copies and processes."""
import concurrent.futures
import pathlib
import shutil

from harness import BUILD, main, run


def install(folder, literal=""):
    """A program called "game", with a string literal of its own."""
    program = pathlib.Path(folder, "game").absolute()
    program.parent.mkdir(exist_ok=True)
    program.write_bytes((BUILD / "tests/storage_probe").read_bytes() + literal.encode() + b"\0")
    program.chmod(0o755)
    return program


def play(program, *words, **variables):
    done = run(program, *words, HGE_HEADLESS=1, XDG_DATA_HOME=pathlib.Path("data").absolute(),
               LD_LIBRARY_PATH=BUILD, **variables)
    assert not done.stderr, done.stderr
    return done.stdout.split()


def store_as_before(folder, name, text):
    path = pathlib.Path("data", folder, "scripted-runs", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def a_setting_that_is_read_before_initiate_sees_a_later_change():
    game = install("one", "Comet")
    assert play(game, "get=width", "named=Comet", "set=width=1280") == ["-"]
    assert play(game, "get=width", "named=Comet", "set=width=640") == ["1280"]
    assert play(install("an update beside it", "Comet"), "get=width", "named=Comet") == ["640"]
    assert play(install("another game", "Rocks"), "get=width", "named=Rocks", "get=width") == ["-", "-"]


def an_update_that_reads_earlier_than_the_last_version_finds_its_settings():
    play(install("one"), "named=Comet", "set=width=1280")
    assert play(install("one"), "get=width", "named=Comet") == ["1280"]


def what_is_written_before_initiate_is_there_after_it():
    game = install("one")
    assert play(game, "set=width=800", "write=slot=a", "named=Comet", "get=width", "read=slot") == ["800", "a"]
    assert play(game, "get=width", "named=Comet", "delete=slot") == ["800"]
    assert play(game, "read=slot", "named=Comet", "read=slot") == ["-", "-"]


def what_an_earlier_hge_split_over_two_folders_is_all_found():
    store_as_before("game", "settings.ini", "[keys]\nwidth=1024\nvolume=1\n")
    store_as_before("game", "profile", "Ann")
    store_as_before("Comet", "settings.ini", "[keys]\nvolume=70\n")
    game = install("one")
    for _ in range(2):
        assert play(game, "get=width", "named=Comet", "get=volume") == ["1024", "70"]
    assert play(game, "read=profile") == ["Ann"]


def a_game_that_drops_its_name_uses_one_folder():
    game = install("one")
    play(game, "get=width", "named=Comet", "set=width=1")
    play(game, "get=width", "titled", "set=width=2")
    assert play(game, "get=width") == ["2"]


def two_games_called_game_keep_apart(first, second):
    one, two = install("one"), install("two")
    assert play(one, *first.split(), "read=slot", "write=slot=1") == ["-"]
    assert play(two, *second.split(), "read=slot", "write=slot=2") == ["-"]
    assert play(one, *first.split(), "read=slot") == ["1"] and play(two, *second.split(), "read=slot") == ["2"]


def both_find_what_they_stored_in_one_folder_before():
    store_as_before("game", "first", "old1")
    store_as_before("game", "second", "old2")
    one, two = install("one"), install("two")
    assert play(one, "titled=Comet", "read=first", "write=first=new1", "write=later=1") == ["old1"]
    assert play(two, "titled=Rocks", "read=second", "read=later", "write=second=new2") == ["old2", "-"]
    assert play(one, "titled=Comet", "read=first", "read=second") == ["new1", "old2"]


def a_game_that_is_moved_or_copied_keeps_its_saves():
    play(install("one"), "titled=Comet v1.0", "write=slot=1")
    assert play(install("copy"), "titled=Comet 1.1 (beta)", "read=slot", "write=slot=2") == ["1"]
    assert play(install("one"), "titled=Comet v1.0", "read=slot") == ["1"]
    assert play(install("early", "Comet"), "read=slot") == ["2"]
    for folder in "one", "copy", "early":
        shutil.rmtree(folder)
    assert play(install("other"), "titled=Rocks", "read=slot", "write=slot=3") == ["-"]
    assert play(install("moved"), "titled=Comet", "read=slot") == ["2"]


def an_untitled_game_that_is_moved_keeps_its_saves():
    play(install("one"), "write=slot=1")
    shutil.rmtree("one")
    assert play(install("moved"), "read=slot", "write=slot=2") == ["1"]
    assert sorted(path.name for path in pathlib.Path("data").iterdir()) == ["game", "hge-programs"]


def an_update_that_replaces_the_running_executable_changes_nothing():
    play(install("one"), "rename=game.old", "write=slot=1")
    assert play(install("one"), "read=slot") == ["1"]


def a_game_that_only_reads_writes_nothing():
    play(install("one"), "read=slot", "titled=Comet", "get=width")
    assert not pathlib.Path("data").exists()


def processes_that_write_one_file_lose_nothing():
    game = install("one")
    with concurrent.futures.ThreadPoolExecutor() as pool:
        list(pool.map(lambda start: play(game, f"many={start}"), "abc"))
    folder = pathlib.Path("data/game/scripted-runs")
    assert (folder / "settings.ini").read_text().count("=") == 300
    assert play(game, "read=slot")[0].endswith("99")
    assert sorted(path.name for path in folder.iterdir()) == ["hge-backups", "settings.ini", "slot"]


def a_replay_leaves_no_temporary_folder():
    game = install("one")
    pathlib.Path("temporary").mkdir()
    play(game, "named=Comet", "set=width=1", "write=slot=1")
    words = "get=width", "set=width=2", "named=Comet", "read=slot", "get=width", "write=slot=2"
    recorded = play(game, *words, HGE_RECORD="run.txt")
    shutil.rmtree("data")
    assert play(game, *words, HGE_REPLAY="run.txt", TMPDIR="temporary") == recorded
    assert not any(pathlib.Path("temporary").iterdir())


main([
    (a_setting_that_is_read_before_initiate_sees_a_later_change,),
    (an_update_that_reads_earlier_than_the_last_version_finds_its_settings,),
    (what_is_written_before_initiate_is_there_after_it,),
    (what_an_earlier_hge_split_over_two_folders_is_all_found,),
    (a_game_that_drops_its_name_uses_one_folder,),
    (two_games_called_game_keep_apart, "", ""),
    (two_games_called_game_keep_apart, "titled", "titled"),
    (two_games_called_game_keep_apart, "titled=Comet", "titled=Rocks"),
    (both_find_what_they_stored_in_one_folder_before,),
    (a_game_that_is_moved_or_copied_keeps_its_saves,),
    (an_untitled_game_that_is_moved_keeps_its_saves,),
    (an_update_that_replaces_the_running_executable_changes_nothing,),
    (a_game_that_only_reads_writes_nothing,),
    (processes_that_write_one_file_lose_nothing,),
    (a_replay_leaves_no_temporary_folder,),
])
