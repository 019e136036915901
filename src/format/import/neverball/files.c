/* A level names its textures and music from the game's data folder, which it usually lies in. An
 * add-on has a folder of its own, and takes what that lacks from the installed game. */
#include "format/import/neverball/conversion.h"

#include "format/files/path.h"
#include "format/import/neverball/level.h"

enum {
    FOLDERS_UP = 3
};

const char *const tr_neverball_folders[] = {"/usr/share/games/neverball", "/usr/share/neverball",
                                            "/usr/local/share/neverball", NULL};

static bool is_data_folder(tr_conversion *self, const char *folder) {
    return tr_path_is_folder(tr_path_join(&self->scratch, folder, "textures"));
}

void tr_neverball_find_folders(tr_conversion *self) {
    const char *folder = self->document->folder;
    self->folders[self->folder_count++] = folder;
    for (int up = 0; up < FOLDERS_UP && !is_data_folder(self, folder); up++) {
        folder = tr_path_join(&self->scratch, folder, "..");
    }
    if (folder != self->document->folder && is_data_folder(self, folder)) {
        self->folders[self->folder_count++] = folder;
    }
    for (const char *const *installed = tr_neverball_folders; *installed; installed++) {
        if (is_data_folder(self, *installed)) {
            self->folders[self->folder_count++] = *installed;
        }
    }
}

tr_asset tr_neverball_find_file(tr_conversion *self, const char *const *paths, size_t count) {
    for (uint32_t folder = 0; folder < self->folder_count; folder++) {
        for (size_t index = 0; index < count; index++) {
            tr_path found = tr_path_resolve(&self->scratch, self->folders[folder], paths[index]);
            if (found.file) {
                tr_asset asset = {.path = tr_reader_keep(self->reader, paths[index]),
                                  .file = tr_reader_keep(self->reader, found.file)};
                tr_reader_add_source(self->reader, asset.file);
                return asset;
            }
        }
    }
    return (tr_asset){0};
}
