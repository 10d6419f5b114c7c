// Emscripten's side of browser.h and browser_calls.h. Each call goes on to the page, which is `Module.page`; see
// web/page/game.js.
mergeInto(LibraryManager.library, {
    browser_has_file: function (path, urgency) { return Module.page.hasFile(UTF8ToString(path), urgency); },
    browser_pick_file: function () { Module.page.pickFile(); },
    browser_download: function (path) { Module.page.download(UTF8ToString(path)); },
    browser_show_menu: function () { Module.page.showMenu(); },
    browser_prefers_touch: function () { return matchMedia('(pointer: coarse)').matches; },
    browser_describe: function (text, playing) { Module.page.describe(UTF8ToString(text), Boolean(playing)); },
    browser_speak: function (language) { Module.page.speak(UTF8ToString(language)); },
    browser_take_clash: function () { return Module.page.takeClash(); },

    page_begin__deps: ['$autoResumeAudioContext', '$dynCall'], // which SDL uses without saying so
    page_begin: function () { Module.page.begin(); },
    page_end: function (error) { Module.page.end(UTF8ToString(error)); },
    page_has_gpu: function () { return Module.page.hasGpu(); },
    page_put_pixels: function (picture, width, height, x, y, across, down) {
        const pixels = new Uint8ClampedArray(HEAPU8.buffer, picture, width * height * 4);
        Module.canvas.getContext('2d', { alpha: false }).putImageData(new ImageData(pixels, width), 0, 0, x, y, across, down);
    },
    page_set_full_screen: function (wanted) { Module.page.setFullScreen(Boolean(wanted)); },
    page_is_full_screen: function () { return Boolean(document.fullscreenElement); },

    // In place of Emscripten's own, so that SDL gives the canvas only as many pixels as the page thinks it can fill.
    emscripten_get_device_pixel_ratio: function () { return Module.page.pixelRatio(); },
});
