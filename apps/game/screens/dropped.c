#include "screens/dropped.h"

#include <string.h>

#include "common/installing.h"
#include "common/terminal.h"
#include "format/course/course.h"
#include "format/files/path.h"
#include "format/pack/pack.h"
#include "format/text/encoding.h"
#include "library/library.h"
#include "screens/modes.h"
#include "screens/play/play.h"
#include "screens/watch/watch.h"

static bool install(game *owner, const char *path, tr_report *report) {
    char installed[PATH_SIZE];
    if (!install_pack(installed, path, report)) {
        return false;
    }
    library_rescan(owner->library);
    game_toast(owner, ICON_CHECK, TRANSLATE("menu.installed", "name", tr_path_name(installed)));
    return true;
}

static bool show(game *owner, const char *path, tr_report *report) {
    const char *ending = strrchr(tr_path_name(path), '.');
    if (ending && tr_equal_ignoring_case(ending, ".replay")) {
        return watch_open(owner, path, NULL, report);
    }
    return tr_is_course(path) ? arcade_open(owner, path, NULL, report)
                              : play_open(owner, &(play_request){.path = path}, report);
}

void dropped_open(game *owner, const char *path, bool busy) {
    bool pack = tr_is_pack(path);
    if (busy && !pack) {
        game_toast(owner, ICON_INFO, translate("menu.drop_later"));
        return;
    }
    tr_report *report = tr_report_create();
    if (report && !(pack ? install : show)(owner, path, report)) {
        game_toast_report(owner, report);
        print_report(owner->log, report);
    }
    tr_report_destroy(report);
}
