#include "helpers/script/shaders.h"

void hge_script_make_shader(Product *product, const Recipe *recipe)
{
    (void)product, (void)recipe;
    hge_error("this game was bundled without shaders; add --with shaders");
}

void hge_script_style_shader(Product *product, const Recipe *recipe)
{
    (void)product, (void)recipe;
}

void hge_script_free_shader(Product *product)
{
    (void)product;
}
