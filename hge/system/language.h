// The player's languages.
#pragma once

// Text in another language has another length, which moves buttons and changes how long it takes
// to type out. So HGE_RECORD notes the system's languages, and HGE_REPLAY takes them for its own.
void hge_record_systems_languages(void);
