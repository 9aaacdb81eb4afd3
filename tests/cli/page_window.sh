# shellcheck shell=bash
# Pages in a window.

# shellcheck source=tests/cli/display.sh
source "$SOURCE/tests/cli/display.sh"

test_a_page_takes_input_outlives_an_error_and_replays() {
    cat >page.html <<'HTML'
<title>Page</title><canvas id="canvas" width="200" height="100" style="background: navy; margin: 30px"></canvas>
<script>
    const context = canvas.getContext('2d');
    requestAnimationFrame(() => { throw new Error('once'); });
    canvas.onclick = (event) => context.fillRect(event.offsetX, event.offsetY, innerWidth / 20, 10);
    onkeydown = (event) => console.log('key', event.key);
</script>
HTML
    start_display
    kineo run page.html --size 400x300 --record input.txt 2>log &
    eventually logged "kineo: page.html:4: Error: once"
    window=$(xdotool search --sync --onlyvisible --name '^Page$')
    xdotool mousemove --window "$window" 50 40 click 1 windowfocus --sync "$window" key a
    eventually logged "key a"

    # The recording has the page's size, and so gives the same rectangle.
    sed -i /once/d page.html
    kineo render page.html --input input.txt --duration 60 --fps 0.05 -o expected.png
    decode expected.png rgb24 >expected
    equal "$(bytes expected $((3 * (200 * 45 + 69))) 6)" "0 0 0 0 0 128"
    eventually screen_is_as_expected
}

test_a_page_that_fills_its_window_follows_a_resize() {
    echo "(onresize = () => console.log(canvas.width = innerWidth, canvas.height = innerHeight))(); canvas.getContext('2d')" >a.js
    start_display
    kineo run a.js --size 300x200 2>log &
    window=$(xdotool search --sync --onlyvisible --name '^a.js$')
    xdotool windowsize "$window" 501 333
    eventually logged "501 333"
}
