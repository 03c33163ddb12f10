// The functions of hge/base/browser.h. They only pass values between the program's memory and
// hge.js. Older Emscriptens can read nothing newer than ES5 here.
mergeInto(LibraryManager.library, {
  // Suspends the program until the promise that `start` gives has its value.
  $hgeWait__deps: ['$Asyncify'],
  $hgeWait: function(start) {
    return Asyncify.handleSleep(function(wake) {
      Module['hge']['hasWaited'] = true;
      start().then(function(value) {
        Module['hge']['resume'](function() {
          wake(value);
          return !!Asyncify.currData;
        });
      });
    });
  },

  hge_browser_now: function() {
    return performance.now() / 1000;
  },
  hge_browser_wait_for_frame__deps: ['$hgeWait'],
  hge_browser_wait_for_frame: function(seconds) {
    return hgeWait(function() { return Module['hge']['waitForFrame'](seconds); });
  },
  hge_browser_sleep__deps: ['$hgeWait'],
  hge_browser_sleep: function(seconds) {
    return hgeWait(function() { return Module['hge']['sleep'](seconds); });
  },
  hge_browser_refresh_period: function() {
    return Module['hge']['screen']['period'] / 1000;
  },

  hge_browser_store__deps: ['$hgeWait'],
  hge_browser_store: function(from, to) {
    return hgeWait(function() {
      return Module['hge']['storage']['move'](UTF8ToString(from), to ? UTF8ToString(to) : null);
    });
  },

  hge_browser_has_gpu: function() {
    return Module['hge']['screen']['hasGpu']();
  },
  hge_browser_gl_is_lost: function() {
    return Module['hge']['screen']['glWasLost'];
  },
  hge_browser_wait_for_gl__deps: ['$hgeWait'],
  hge_browser_wait_for_gl: function() {
    return hgeWait(function() { return Module['hge']['screen']['waitForGl'](); });
  },
  hge_browser_show: function(pixels, left, top, width, height) {
    var bytes = pixels ? new Uint8ClampedArray(HEAPU8.buffer, pixels, width * height * 4) : null;
    Module['hge']['screen']['show'](bytes, left, top, width, height);
  },
  hge_browser_set_icon: function(pixels, width, height) {
    Module['hge']['screen']['setIcon'](new Uint32Array(HEAPU8.buffer, pixels, width * height), width);
  },
  hge_browser_set_fullscreen: function(on) {
    Module['hge']['screen']['setFullscreen'](!!on);
  },
  hge_browser_is_fullscreen: function() {
    return Module['hge']['screen']['isFullscreen']();
  },

  hge_browser_start_sound: function(rate, mix) {
    Module['hge']['sound']['start'](rate, function(count) {
      var frames = {{{ makeDynCall('ii', 'mix') }}}(count);
      return new Int16Array(HEAPU8.buffer, frames, 2 * count);
    });
  },
  hge_browser_stop_sound: function() {
    Module['hge']['sound']['stop']();
  },
  hge_browser_sound_is_running: function() {
    return Module['hge']['sound']['isRunning']();
  },
  hge_browser_queue_sound: function(seconds) {
    Module['hge']['sound']['queue'](seconds);
  },
  hge_browser_decode_sound__deps: ['$hgeWait'],
  hge_browser_decode_sound: function(bytes, size, rate) {
    return hgeWait(function() {
      return Module['hge']['sound']['decode'](HEAPU8.slice(bytes, bytes + size), rate);
    });
  },
  hge_browser_take_sound: function(frames) {
    Module['hge']['sound']['takeDecoded'](frames ? HEAP16.subarray(frames / 2) : null);
  },

  hge_browser_set_text_entry: function(on) {
    Module['hge']['typing']['setEntry'](!!on);
  },
  hge_browser_set_text_area: function(left, top, width, height) {
    Module['hge']['typing']['setArea'](left, top, width, height);
  },
  hge_browser_take_typing: function(text, size) {
    var next = Module['hge']['typing']['waiting'].shift();
    if (next) stringToUTF8(next[1], text, size);
    return next ? next[0] : 0;
  },
  hge_browser_take_pasted__deps: ['malloc'],
  hge_browser_take_pasted: function() {
    var text = Module['hge']['typing']['takePasted']();
    var size = text === null ? 0 : lengthBytesUTF8(text) + 1, copy = size && _malloc(size);
    if (copy) stringToUTF8(text, copy, size);
    return copy;
  },
  hge_browser_copy: function(text) {
    Module['hge']['typing']['copy'](UTF8ToString(text));
  },
  hge_browser_find_words: function(characters, count, ends, mark) {
    Module['hge']['typing']['findWordStarts'](new Uint32Array(HEAPU8.buffer, characters, count))
      .forEach(function(start) { if (start) HEAPU8[ends + start - 1] = mark; });
  },
});
