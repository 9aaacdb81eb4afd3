// For the linker: each function of browser.h passes its call on to the page.
/* global FILESYSTEM, LibraryManager */
for (const name of [
  'play',
  'wake',
  'show',
  'report',
  'find_image',
  'read_image',
  'encode',
  'download',
  'add_font',
  'forget_fonts',
  'want_family',
  'make_font',
  'shape',
  'paint_glyph',
]) {
  // The linker copies a function's source, so the name has to be part of that.
  LibraryManager.library[`kn_browser_${name}`] = eval(
    `(function () { return Module['browser']['${name}'].apply(null, arguments); })`,
  );
}

// A page with no assets does without Emscripten's file system. Opening a file must then fail, and would give descriptor 0.
if (!FILESYSTEM) {
  for (const name of ['__syscall_open', '__syscall_openat']) {
    LibraryManager.library[name] = function () {
      return -44; // ENOENT
    };
  }
}
