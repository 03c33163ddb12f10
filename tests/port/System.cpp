#include "Check.h"
#include <io.h>

static DWORD slot;

static DWORD WINAPI UseSlot(LPVOID)
{
	bool was_empty = !TlsGetValue(slot);
	TlsSetValue(slot, &slot);
	SetLastError(ERROR_BUSY);
	return was_empty;
}

static void CheckFileFacts()
{
	CreateFile("nowhere\\a.txt", GENERIC_READ, 0, NULL, OPEN_EXISTING, 0, NULL);
	DWORD no_folder = GetLastError();
	CreateFile("levels\\one.txt", GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
	DWORD exists = GetLastError();
	CHECK(failures_have_their_codes, no_folder == ERROR_PATH_NOT_FOUND && exists == ERROR_FILE_EXISTS &&
		!RemoveDirectory("levels") && GetLastError() == ERROR_DIR_NOT_EMPTY);
	LPSTR text = NULL;
	FormatMessage(FORMAT_MESSAGE_ALLOCATE_BUFFER | FORMAT_MESSAGE_FROM_SYSTEM, NULL, ERROR_DISK_FULL, 0, (LPSTR)&text, 0, NULL);
	CHECK(a_code_has_a_text, strstr(text, "full"));
	LocalFree(text);

	char name[MAX_PATH];
	GetTempFileName(".", "tmp", 0, name);
	HANDLE file = CreateFile(name, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
	bool was_there = GetLastError() == ERROR_ALREADY_EXISTS;
	LARGE_INTEGER size = {};
	size.QuadPart = 5;
	CHECK(a_file_can_be_sized, was_there && SetFilePointerEx(file, size, NULL, FILE_BEGIN) && SetEndOfFile(file) &&
		GetFileSizeEx(file, &size) && size.QuadPart == 5);
	FILETIME written, again;
	SYSTEMTIME parts;
	GetFileTime(file, NULL, NULL, &written);
	CloseHandle(file);
	FileTimeToSystemTime(&written, &parts);
	SystemTimeToFileTime(&parts, &again);
	CHECK(a_file_has_a_time, parts.wYear >= 2020 && CompareFileTime(&written, &again) == 0);
	SetFileAttributes(name, FILE_ATTRIBUTE_HIDDEN);
	_finddata_t found;
	_findclose(_findfirst(name, &found));
	CHECK(attributes_are_kept, GetFileAttributes(name) == FILE_ATTRIBUTE_HIDDEN && found.attrib == _A_HIDDEN && PathIsDirectory("levels"));
	CHECK(a_move_replaces_only_if_asked, CopyFile(name, "moved.tmp", FALSE) && !MoveFile(name, "moved.tmp") &&
		MoveFileEx(name, "moved.tmp", MOVEFILE_REPLACE_EXISTING) && DeleteFile("moved.tmp"));
	PathCombine(name, "a", "b.txt");
	PathRemoveExtension(name);
	PathAddBackslash(name);
	CHECK(paths_are_put_together, !strcmp(CharUpper(name), "A\\B\\"));
}

static void CheckReadOnly()
{
	CloseHandle(CreateFile("locked.txt", GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_READONLY, NULL));
	CHECK(a_read_only_file_cannot_be_changed, !fopen("locked.txt", "w") && _access("locked.txt", 2) && _open("locked.txt", _O_RDWR) < 0 &&
		CreateFile("locked.txt", GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE &&
		remove("locked.txt") && !DeleteFile("locked.txt") && GetLastError() == ERROR_ACCESS_DENIED);
	SetFileAttributes("locked.txt", FILE_ATTRIBUTE_HIDDEN);
	CHECK(attributes_move_with_a_file, MoveFileEx("locked.txt", "hidden one.txt", MOVEFILE_REPLACE_EXISTING) &&
		!fclose(fopen("locked.txt", "w")) && GetFileAttributes("locked.txt") == FILE_ATTRIBUTE_ARCHIVE &&
		GetFileAttributes("hidden one.txt") == FILE_ATTRIBUTE_HIDDEN);
}

void CheckSystem()
{
	CheckReadOnly();
	CheckFileFacts();
	int own;
	DWORD was_empty = 0;
	TlsSetValue(slot = TlsAlloc(), &own);
	HANDLE thread = CreateThread(NULL, 0, UseSlot, NULL, 0, NULL);
	WaitForSingleObject(thread, INFINITE);
	GetExitCodeThread(thread, &was_empty);
	CHECK(each_thread_has_its_slots_and_its_error, was_empty && GetLastError() == 0 && TlsGetValue(slot) == &own &&
		TlsFree(slot) && !TlsSetValue(slot, &own));

	SYSTEM_INFO system;
	MEMORYSTATUS memory;
	OSVERSIONINFOEX version = {sizeof version};
	DWORD mine, all;
	GetSystemInfo(&system);
	GlobalMemoryStatus(&memory);
	GetVersionEx((OSVERSIONINFO *)&version);
	GetProcessAffinityMask(GetCurrentProcess(), &mine, &all);
	CHECK(the_system_is_described, system.dwNumberOfProcessors == 1 && mine == 1 && (int)memory.dwAvailPhys > 1 << 30 &&
		version.dwMajorVersion == 6 && version.wProductType == VER_NT_WORKSTATION && PRIMARYLANGID(GetUserDefaultLangID()) == LANG_CHINESE);
	char text[32];
	ExpandEnvironmentStrings("%APPDATA%\\%NO_SUCH%", text, sizeof text);
	CHECK(variables_are_expanded, !strcmp(text, "G:\\user\\%NO_SUCH%") && GetEnvironmentVariable("APPDATA", text, 2) == 8);

	DEVMODE mode = {0};
	MONITORINFOEX monitor = {sizeof monitor};
	RECT work;
	int modes = 0;
	while (EnumDisplaySettings(NULL, modes, &mode))
		modes++;
	EnumDisplaySettings(NULL, ENUM_CURRENT_SETTINGS, &mode);
	GetMonitorInfo(MonitorFromWindow(NULL, MONITOR_DEFAULTTONEAREST), &monitor);
	SystemParametersInfo(SPI_GETWORKAREA, 0, &work, 0);
	CHECK(every_answer_gives_one_display, modes > 3 && mode.dmPelsWidth == 200 && monitor.rcMonitor.right == 200 &&
		work.bottom == 100 && GetDeviceCaps(GetDC(NULL), HORZRES) == 200 && GetSystemMetrics(SM_CMONITORS) == 1);
	GetKeyNameText(MapVirtualKey(VK_F12, MAPVK_VK_TO_VSC) << 16, text, sizeof text);
	CHECK(keys_have_scan_codes_and_names, MapVirtualKey('A', MAPVK_VK_TO_VSC) == 0x1E && MapVirtualKey(VK_F12, 0) == 0x58 &&
		MapVirtualKey(VK_OEM_2, MAPVK_VK_TO_CHAR) == '/' && !strcmp(text, "F12"));
}
