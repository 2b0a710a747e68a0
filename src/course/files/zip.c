#include "zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include "windows_text.h"
#define UTF8_LOCALE ".UTF-8"
#elif defined(__APPLE__)
#define UTF8_LOCALE "UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { BLOCK_SIZE = 65536, READ_AND_WRITE = 0644 };

struct Zip {
    struct archive *archive;
    struct archive_entry *entry;
};

/* libarchive takes names to be in the locale's encoding. Numbers are not affected. */
static void use_utf8_names(void)
{
    setlocale(LC_CTYPE, UTF8_LOCALE);
}

#ifdef _WIN32
/* There libarchive puts names through a code page that may have no Japanese, unless they are wide.
 */
static int open_file(struct archive *archive, const char *path)
{
    return archive_read_open_filename_w(archive, windows_widen(path).text, BLOCK_SIZE);
}

static Path name_of(struct archive_entry *entry)
{
    const char *stored = archive_entry_pathname(entry);
    if (stored && !strchr(stored, '?'))
        return path_print("%s", stored);
    const wchar_t *wide = archive_entry_pathname_w(entry);
    return windows_narrow_path(wide ? wide : L"?");
}

static void give_name(struct archive_entry *entry, const char *name)
{
    archive_entry_copy_pathname_w(entry, windows_widen(name).text);
}
#else
static int open_file(struct archive *archive, const char *path)
{
    return archive_read_open_filename(archive, path, BLOCK_SIZE);
}

static Path name_of(struct archive_entry *entry)
{
    const char *stored = archive_entry_pathname(entry);
    return path_print("%s", stored ? stored : ZIP_NO_NAME);
}

static void give_name(struct archive_entry *entry, const char *name)
{
    archive_entry_set_pathname(entry, name);
}
#endif

static const char *cause(struct archive *archive)
{
    const char *words = archive_error_string(archive);
    return words ? words : "?";
}

static bool refuse(const Zip *zip, Problem *problem)
{
    if (zip->entry && archive_entry_is_encrypted(zip->entry))
        return problem_refuse(problem, "the zip is locked with a password",
                              "zip にパスワードがかかっています");
    if (strstr(cause(zip->archive), "compression method"))
        return problem_refuse(
            problem,
            "the zip is compressed by a method that libarchive lacks, such as the Deflate64 that "
            "Windows uses for large folders; unpack it with another program",
            "この zip は、libarchive が対応していない方式 (Windows が大きなフォルダーに使う "
            "Deflate64 など) で圧縮されています。ほかのプログラムで展開してください");
    return problem_refuse(problem, "it is not a zip, or is empty or damaged (%s)",
                          "zip ではないか、空か、壊れています (%s)", cause(zip->archive));
}

Zip *zip_open(const char *path, Bytes bytes, Problem *problem)
{
    use_utf8_names();
    Zip *zip = calloc(1, sizeof *zip);
    if (!zip || !(zip->archive = archive_read_new())) {
        free(zip);
        problem_out_of_memory(problem);
        return NULL;
    }
    /* By its table of contents, so that an entry can be passed over without unpacking it. */
    archive_read_support_format_zip_seekable(zip->archive);
    /* A name that is not marked as UTF-8 is to come as it is stored, on Windows too. */
    archive_read_set_options(zip->archive, "zip:compat-2x");
    if ((bytes.data ? archive_read_open_memory(zip->archive, bytes.data, bytes.size)
                    : open_file(zip->archive, path)) == ARCHIVE_OK)
        return zip;
    refuse(zip, problem);
    zip_close(zip);
    return NULL;
}

bool zip_is_built_in(void)
{
    return true;
}

void zip_close(Zip *zip)
{
    archive_read_free(zip->archive);
    free(zip);
}

ZipStep zip_next(Zip *zip, Path *name, EntryKind *kind, Problem *problem)
{
    int status = archive_read_next_header(zip->archive, &zip->entry);
    if (status == ARCHIVE_EOF)
        return ZIP_END;
    if (status < ARCHIVE_WARN) {
        refuse(zip, problem);
        return ZIP_BROKEN;
    }
    *name = name_of(zip->entry);
    *kind = archive_entry_filetype(zip->entry) == AE_IFREG   ? ENTRY_FILE
            : archive_entry_filetype(zip->entry) == AE_IFDIR ? ENTRY_FOLDER
                                                             : ENTRY_OTHER;
    return ZIP_ENTRY;
}

bool zip_read(Zip *zip, size_t limit, Bytes *bytes, Problem *problem)
{
    la_int64_t declared = archive_entry_size(zip->entry);
    if (declared < 0 || (uint64_t)declared > limit)
        return problem_refuse(problem, "it is over the limit of %d MiB",
                              "上限の %d MiB を超えています", (int)(limit / MIB));
    /* One byte more shows up an entry that is larger than it says. */
    uint8_t *data = malloc((size_t)declared + 1);
    if (!data)
        return problem_out_of_memory(problem);
    if (archive_read_data(zip->archive, data, (size_t)declared + 1) != declared) {
        free(data);
        return refuse(zip, problem);
    }
    data[declared] = 0;
    *bytes = (Bytes){data, (size_t)declared};
    return true;
}

static bool cannot_pack(struct archive *archive, Problem *problem)
{
    return problem_fail(problem, "cannot write the zip: %s", "zip を書き込めません: %s",
                        cause(archive));
}

static bool pack(struct archive *archive, const char *name, Bytes bytes, Problem *problem)
{
    struct archive_entry *entry = archive_entry_new();
    if (!entry)
        return problem_out_of_memory(problem);
    give_name(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_perm(entry, READ_AND_WRITE);
    archive_entry_set_size(entry, (la_int64_t)bytes.size);
    archive_entry_set_mtime(entry, time(NULL), 0);
    bool written = archive_write_header(archive, entry) >= ARCHIVE_WARN &&
                   archive_write_data(archive, bytes.data, bytes.size) >= 0;
    archive_entry_free(entry);
    return written || cannot_pack(archive, problem);
}

static bool pack_tree(FILE *stream, const char *root, const Tree *tree, const char *top,
                      size_t limit, Problem *problem)
{
    use_utf8_names();
    struct archive *archive = archive_write_new();
    if (!archive)
        return problem_out_of_memory(problem);
    archive_write_set_format_zip(archive);
    archive_write_set_options(archive, "zip:hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(archive, 1); /* no padding after the end */
    bool written =
        archive_write_open_FILE(archive, stream) == ARCHIVE_OK || cannot_pack(archive, problem);
    for (int i = 0; written && i < tree->count; i++) {
        const char *name = tree->entries[i].name;
        Bytes bytes = {NULL, 0};
        written =
            file_read(path_print("%s/%s", root, name).text, limit, &bytes, problem) &&
            pack(archive, path_print("%s%s%s", top, top[0] ? "/" : "", name).text, bytes, problem);
        free(bytes.data);
    }
    written =
        written && (archive_write_close(archive) == ARCHIVE_OK || cannot_pack(archive, problem));
    archive_write_free(archive);
    return written;
}

bool zip_write(const char *path, const char *root, const Tree *tree, const char *top, size_t limit,
               Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    return output_close(&output, pack_tree(output.stream, root, tree, top, limit, problem),
                        problem);
}
