#include "Check.h"
#include <tchar.h>
#include <atlstr.h>

void CheckLibrary()
{
	srand(1);
	int first = rand(), second = rand();
	CHECK(rand_is_microsofts, first == 41 && second == 18467 && RAND_MAX == 32767);

	char text[8], word[4], other[40];
	int number = 0;
	strcpy_s(text, "abc");
	strcat_s(text, sizeof text, "defghijk");
	CHECK(secure_copies_stay_in_bounds, !*text && errno == ERANGE);
	sprintf_s(text, "%d", 12);
	sprintf_s(text, 8, "%s%s", text, "3");
	strncpy_s(word, text, 2);
	CHECK(secure_prints_take_arrays_or_sizes, strcmp(text, "123") == 0 && strcmp(word, "12") == 0);
	CHECK(secure_scans_take_sizes, sscanf_s("abc 5", "%s %d", word, sizeof word, &number) == 2 && number == 5 && !strcmp(word, "abc"));
	CHECK(numbers_become_text, !strcmp(itoa(-12, text, 10), "-12") && !strcmp(_itoa(-1, other, 16), "ffffffff") && !stricmp(strupr(text), "-12"));
	wchar_t wide[32];
	swprintf(wide, L"%s %S %d", L"wide", "narrow", 1);
	CHECK(wide_formats_are_microsofts, wcscmp(wide, L"wide narrow 1") == 0);
	TCHAR either[16];
	_stprintf_s(either, _T("%s"), TEXT("text"));
	wsprintf(other, "%s %d", either, lstrlen(either));
	CHECK(tchar_follows_the_project, sizeof(TCHAR) == 1 && _tcscmp(other, _T("text 4")) == 0);
	CString name = L" Ann ", label;
	label.Format("%s=%d", name.Trim(), 10);
	label = "[" + label + ']';
	CHECK(cstring_works, label == "[Ann=10]" && label.Mid(label.Find('=') + 1, 2) == "10" && label.Right(99).GetLength() == 8 &&
		label.Replace("n", "nn") == 2 && strcmp(label.MakeUpper(), "[ANNNN=10]") == 0 && label[1] == 'A' && label.Find("z") == -1);
	CHECK(commands_are_not_run, system("exit 3") == 0);
}

void CheckFiles()
{
	char line[64] = "", path[MAX_PATH];
	FILE *file = fopen("..\\Debug\\LEVELS\\One.TXT", "r");
	fgets(line, sizeof line, file);
	CHECK(fopen_is_case_blind_and_reads_text, strcmp(line, "first\n") == 0 && ftell(file) == 7 && _filelength(_fileno(file)) == 23);
	CHECK(text_ends_at_control_z, fread(line, 1, sizeof line, file) == 7);
	fclose(file);
	CHECK(closing_twice_is_harmless, fclose(file) == EOF && fclose(NULL) == EOF);
	fopen_s(&file, "levels/one.txt", "rb");
	CHECK(binary_mode_changes_nothing, fread(line, 1, sizeof line, file) == 23);
	fclose(file);

	std::string text;
	std::ifstream in = std::ifstream("Levels\\one.txt");
	getline(in, text);
	CHECK(streams_do_the_same, text == "first" && in >> text && text == "second" && in != NULL);
	in.clear();
	in.seekg(0, SEEK_END);
	CHECK(streams_seek_from_a_number, in.tellg() == 23);
	std::ifstream absent(L"absent.txt");
	CHECK(a_missing_file_fails_its_stream, !absent && !absent.is_open());
	std::ofstream out("Saves\\slot.txt", std::ios::app);
	out << "played" << std::endl;
	out.close();
	file = fopen("levels/two.txt", "w");
	fputs("changed\n", file);
	fclose(file);
	unsigned long size;
	hge->Resource_Load("Levels/TWO.txt", &size);
	CHECK(what_is_written_is_read_back, size == 9);

	file = fopen("D:\\My Projects\\Game\\Debug\\levels\\one.txt", "r");
	CHECK(a_path_on_the_authors_machine_resolves, file != NULL);
	CHECK(a_name_may_start_at_the_project_instead, fopen("beside-project.txt", "r") != NULL);
	fclose(fopen("..\\..\\..\\..\\escaped.txt", "w"));
	GetModuleFileName(NULL, path, MAX_PATH);
	strcpy(strrchr(path, '\\'), "\\levels\\one.txt");
	CHECK(the_programs_own_path_leads_to_its_files, _access(path, 0) == 0 && hge->Resource_Load(path));

	WIN32_FIND_DATA found;
	HANDLE search = FindFirstFile("LEVELS\\*.*", &found);
	text = found.cFileName;
	while (FindNextFile(search, &found))
		text += std::string(" ") + found.cFileName;
	FindClose(search);
	CHECK(folders_are_listed, text == ". .. one.txt two.txt");
	DWORD done;
	HANDLE handle = CreateFile("levels\\ONE.txt", GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
	CHECK(win32_reads_files_too, GetFileSize(handle, NULL) == 23 && ReadFile(handle, line, 5, &done, NULL) && done == 5 && CloseHandle(handle));

	WritePrivateProfileString("Player", "Name", "Ann", ".\\other.ini");
	GetPrivateProfileString("player", "name", "", line, sizeof line, ".\\OTHER.ini");
	CHECK(ini_calls_work, strcmp(line, "Ann") == 0 && GetPrivateProfileInt("player", "age", 7, "other.ini") == 7);
	CHECK(hges_own_ini_file_stays_chosen, hge->Ini_GetInt("game", "lives", 0) == 3);
	hge->Ini_SetInt("game", "best", 100);
}

static std::string Bytes(const char *name)
{
	DWORD size = 0;
	char *bytes = (char *)hge->Resource_Load(name, &size);
	return std::string(bytes, size);
}

static bool WritesAndReads(const wchar_t *writing, const wchar_t *reading, const std::string &bytes)
{
	FILE *file = _wfopen(L"wide.txt", writing);
	fwprintf(file, L"%s%d", L"\x4E2D", 1);
	fputws(L"\n", file);
	fclose(file);
	wchar_t line[8];
	file = _wfopen(L"wide.txt", reading);
	bool same = fgetws(line, 8, file) && wcscmp(line, L"\x4E2D" L"1\n") == 0 && fgetwc(file) == WEOF;
	fclose(file);
	return same && Bytes("wide.txt") == bytes;
}

static std::wstring ReadRawText()
{
	FILE *file = fopen("utf16.txt", "rb");
	WCHAR mark;
	fread(&mark, 2, 1, file);
	int length = _filelength(_fileno(file)) / sizeof(wchar_t) - 1;
	wchar_t *text = new wchar_t[length];
	return mark + std::wstring(text, fread(text, sizeof(wchar_t), length, file));
}

void CheckWideFiles()
{
	CHECK(raw_wide_text_is_utf16, ReadRawText() == L"\xFEFF\x4E2D" L"abc");
	FILE *file = _wfopen(L"long.txt", L"wb");
	CHECK(wide_lines_have_any_length, fwprintf(file, L"%*d", 40000, 1) == 40000 && !fclose(file) && Bytes("long.txt").size() == 80000);
	CHECK(wide_text_is_in_the_code_page, WritesAndReads(L"w", L"r", "\xA4\xA4" "1\r\n"));
	CHECK(wide_binary_is_utf16, WritesAndReads(L"wb", L"rb", std::string("\x2D\x4E" "1\0\n\0", 6)));
	CHECK(a_mode_may_name_an_encoding, WritesAndReads(L"w, ccs=UTF-8", L"r, ccs=UNICODE", "\xEF\xBB\xBF\xE4\xB8\xAD" "1\r\n"));
}

void CheckPaths()
{
	char path[MAX_PATH], full[MAX_PATH];
	GetModuleFileName(NULL, path, MAX_PATH);
	PathRemoveFileSpec(path);
	PathAppend(path, "levels\\one.txt");
	CHECK(paths_are_taken_apart, !strcmp(PathFindFileName(path), "one.txt") && !strcmp(PathFindExtension(path), ".txt"));
	CHECK(paths_are_made_full, !strcmp(_fullpath(full, "levels/../levels/one.txt", MAX_PATH), path));
	_makepath(full, "G", "\\Debug\\levels", "one", "txt");
	CHECK(paths_are_put_together, !strcmp(full, path));
	GetTempPath(MAX_PATH, path);
	CHECK(there_is_a_folder_for_temporary_files, fopen(strcat(path, "a.tmp"), "w") != NULL);
}
