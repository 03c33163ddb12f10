; The looks of examples/menus.c. A key that is left out has its default.

StringTable words { filename = words.txt }

MenuStyle night { text_height = 24  margin = 0.6 }

MenuStyle paper : night {
    radius = 0.6
    panel_color = #F4ECDC    outline_color = #C8B890   button_color = #E0D0AC
    track_color = #B8A478    accent_color = #A83C28
    text_color = #403020     title_color = #A83C28     disabled_color = #8C7C5C
    focus_color = #FFF8E8    focus_text_color = #201408  focus_outline_color = #A83C28
}
