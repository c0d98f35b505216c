# Python runs this before the program, which then starts in the ordinary way.
import _thread, os, sys
from _frozen_importlib_external import FileFinder, PathFinder, _get_supported_file_loaders

entry = os.path.realpath(sys.argv[0])
folder = os.path.dirname(entry)


class OwnModules(FileFinder):
    """The program's files hide a library's module only from the program's other files."""

    def find_spec(self, name, target=None):
        spec = super().find_spec(name, target)
        if spec:
            frame = sys._getframe(1)
            while frame and "importlib" in frame.f_globals.get("__name__", ""):
                frame = frame.f_back
            own = frame and os.path.realpath(frame.f_code.co_filename).startswith(folder + "/")
            libraries = [path for path in sys.path if path not in (folder, "", ".")]
            if (spec.origin == entry or not own) and PathFinder.find_spec(name, libraries):
                return None
        return spec


def fatal(report, is_crash):
    """Ends the program after the usual report, as an exception in the main thread does."""

    def hook(failure):
        if not is_crash(failure):
            return report(failure)
        try:
            report(failure)
            sys.stderr.flush()
            sys.stdout.flush()
        finally:
            os._exit(1)

    return hook


sys.path_importer_cache[folder] = OwnModules(folder, *_get_supported_file_loaders())
sys.unraisablehook = fatal(
    sys.unraisablehook, lambda failure: "in thread started by" in (failure.err_msg or "")
)
# threading takes its hook from _thread, and importing it here would slow every start.
if not hasattr(_thread, "_excepthook"):
    # PyPy: threading has a hook of its own, and a bare thread has none.
    import threading

    def start_new_thread(function, args, kwargs={}, start=_thread.start_new_thread):
        def run():
            try:
                function(*args, **kwargs)
            except Exception as error:
                fatal(lambda _: sys.excepthook(*sys.exc_info()), lambda _: True)(error)

        return start(run, ())

    _thread.start_new_thread = _thread.start_new = start_new_thread
for module, name in (_thread, "_excepthook"), (sys.modules.get("threading"), "excepthook"):
    if hasattr(module, name):
        hook = fatal(getattr(module, name), lambda failure: not issubclass(failure.exc_type, SystemExit))
        setattr(module, name, hook)
