// What a page does for the Win32 shim. Older Emscriptens can read nothing newer than ES5 here.
mergeInto(LibraryManager.library, {
  // The game's data joins what the browser has kept of the overlay, and is stored only if it changes.
  hge_page_fill_overlay: function(from, to) {
    var storage = Module['hge']['storage'];
    from = UTF8ToString(from);
    to = UTF8ToString(to);
    FS.mkdirTree(to);
    if (!FS.analyzePath(from).exists) return;
    storage['listFiles'](from).forEach(function(source) {
      var path = to + source.slice(from.length);
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      if (FS.analyzePath(path).exists) return;
      FS.rename(source, path);
      storage['stamps'].set(path, storage['stampOf'](path));
    });
  },

  hge_page_make_folder: function(path) {
    FS.mkdirTree(UTF8ToString(path));
  },

  // `labels` has spaces between them. Escape gives the last answer, as closing a desktop's box does.
  $hgeBox: {answer: -1},
  hge_page_open_box__deps: ['$hgeBox'],
  hge_page_open_box: function(title, text, labels, usual) {
    var box = document.createElement('dialog'), before = document.activeElement;
    function add(tag, content) {
      var child = box.appendChild(document.createElement(tag));
      child.textContent = content;
      return child;
    }
    box.style.cssText = 'max-width: 40em; font: 16px system-ui, sans-serif; white-space: pre-wrap';
    add('strong', UTF8ToString(title));
    add('p', UTF8ToString(text));
    var buttons = UTF8ToString(labels).split(' ').map(function(label, index) {
      var button = add('button', label);
      button.style.marginRight = '1em';
      button.onclick = function() { box.close(index); };
      return button;
    });
    // The game is still told of releases, so that no key stays down.
    ['keydown', 'keypress', 'mousedown'].forEach(function(type) {
      box.addEventListener(type, function(event) {
        event.stopPropagation();
        if (event.repeat) event.preventDefault();
        else if (event.key == ' ') document.activeElement.click();
      });
    });
    box.onclose = function() {
      hgeBox.answer = box.returnValue ? Number(box.returnValue) : buttons.length - 1;
      box.remove();
      if (before) before.focus();
    };
    hgeBox.answer = -1;
    hgeBox.dialog = box;
    if (document.pointerLockElement) document.exitPointerLock();
    document.body.appendChild(box).showModal();
    buttons[usual].focus();
  },

  hge_page_box_answer__deps: ['$hgeBox'],
  hge_page_box_answer: function() {
    return hgeBox.answer;
  },

  hge_page_close_box__deps: ['$hgeBox'],
  hge_page_close_box: function() {
    hgeBox.dialog.close();
  },

  // A frame that is not allowed gamepads throws.
  hge_page_count_gamepads: function() {
    try {
      return Array.prototype.filter.call(navigator.getGamepads(), Boolean).length;
    } catch (error) {
      return 0;
    }
  },

  // The browser's own box has two answers at most, so each but the last is offered in turn.
  hge_page_ask_at_once: function(title, text, labels) {
    var message = UTF8ToString(title) + '\n\n' + UTF8ToString(text), answers = UTF8ToString(labels).split(' ');
    if (answers.length == 1) alert(message);
    for (var i = 0; i < answers.length - 1; i++)
      if (confirm(message + '\n\n' + answers[i] + '?')) break;
    return i;
  },

  $hgePen: {families: ''},
  $hgeTakePen__deps: ['$hgePen'],
  $hgeTakePen: function(name, em, bold, italic) {
    if (!hgePen.context)
      hgePen.context = document.createElement('canvas').getContext('2d', {willReadFrequently: true});
    hgePen.font = (italic ? 'italic ' : '') + (bold ? 'bold ' : '') + em + 'px ' +
                  JSON.stringify(UTF8ToString(name)) + hgePen.families + ', sans-serif';
    hgePen.context.font = hgePen.font;
    return hgePen.context;
  },

  // A file's own name for its font is not known, so it stands in for any font that is missing.
  hge_page_add_font__deps: ['$hgePen'],
  hge_page_add_font: function(path) {
    if (!FS.analyzePath(UTF8ToString(path)).exists) return false;
    var face = new FontFace('added' + document.fonts.size, FS.readFile(UTF8ToString(path)));
    face.loaded.catch(function() {});
    document.fonts.add(face);
    hgePen.families += ', ' + face.family;
    return face.status != 'error';
  },

  // Gives the ascent and the descent, in thousandths of an em.
  hge_page_measure_font__deps: ['$hgeTakePen'],
  hge_page_measure_font: function(name, sizes) {
    var line = hgeTakePen(name, 1000, false, false).measureText('x');
    HEAP32.set([line.fontBoundingBoxAscent || 860, line.fontBoundingBoxDescent || 140], sizes / 4);
  },

  // Gives the left, top, width, height and advance. It is narrowed to `cell`, unless that is 0.
  hge_page_draw_glyph__deps: ['$hgeTakePen', '$hgePen'],
  hge_page_draw_glyph: function(name, em, bold, italic, character, cell, box) {
    var pen = hgeTakePen(name, em, bold, italic), text = String.fromCodePoint(character);
    var ink = pen.measureText(text), scale = cell && ink.width > cell ? cell / ink.width : 1;
    var left = Math.floor(-ink.actualBoundingBoxLeft * scale), top = Math.ceil(ink.actualBoundingBoxAscent);
    var width = Math.max(Math.ceil(ink.actualBoundingBoxRight * scale) - left, 0);
    var height = Math.max(top + Math.ceil(ink.actualBoundingBoxDescent), 0);
    var indent = cell ? Math.floor(Math.max(cell - ink.width, 0) / 2) : 0;
    HEAP32.set([left + indent, top, width, height, cell || Math.round(ink.width)], box / 4);
    hgePen.pixels = [];
    if (!width || !height) return;
    pen.canvas.width = width;
    pen.canvas.height = height;
    pen.font = hgePen.font;
    pen.setTransform(scale, 0, 0, 1, -left, top);
    pen.fillText(text, 0, 0);
    hgePen.pixels = pen.getImageData(0, 0, width, height).data;
  },

  hge_page_take_glyph__deps: ['$hgePen'],
  hge_page_take_glyph: function(coverage) {
    for (var i = 0; i < hgePen.pixels.length / 4; i++) HEAPU8[coverage + i] = hgePen.pixels[4 * i + 3];
  },
});
