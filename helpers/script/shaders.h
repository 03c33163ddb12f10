// A script's `Shader`, apart from the other types so that a web bundle can leave shaders out.
#pragma once

#include "helpers/script/types.h"

void hge_script_make_shader(Product *product, const Recipe *recipe);
void hge_script_style_shader(Product *product, const Recipe *recipe);
void hge_script_free_shader(Product *product);
