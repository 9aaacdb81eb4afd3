# shellcheck shell=bash
# A long render in parts.

WANDERER=$SKETCHES/wanderer.c

test_segments_are_the_frames_of_the_whole() {
    printf '0.1 keydown Space\n0.2 click 5 80\n0.4 keyup Space\n' >typed.txt
    printf 'fps 25\n0.1 keydown Space\n0.64 end\n' >recorded.txt
    for options in "--input typed.txt" "--input recorded.txt --background navy" "--motion-blur 3 --seed 5"; do
        read -ra options <<<"$options --fps 60 -o -"
        for frames in 0:13 13:14 14:39; do
            kineo render "$WANDERER" "${options[@]}" --frames $frames 2>/dev/null
        done >parts
        same_bytes parts <(kineo render "$WANDERER" "${options[@]}" --frames 0:39 2>/dev/null)
    done
}

test_frames_before_a_segment_or_a_still_are_not_painted() {
    exits 0 "repainted 104 of 104 tiles" "$BOUNCE" --full-repaint --frames 99:100 --stats -o last.png
    exits 0 "repainted 104 of 104 tiles" "$BOUNCE" --full-repaint --frames 0:100 --stats -o same.png
    same_bytes last.png same.png
    # Frame 0 paints itself white, and frame 10 prints the red that the buffer has by then.
    sed 's/== 11/% 10 == 1/' "$SKETCHES/fault.c" >look.c
    local look='-DFAULT=if (kn_app_time(app) > 0) printf("%d", *(uint8_t *)kn_canvas_pixels(c).data);'
    look+='else kn_clear(c, kn_rgb(0xffffff)), kn_canvas_flush(c)'
    equal "$(kineo render look.c --frames 15:16 -o last.png -- "$look")" 255
    equal "$(kineo render look.c --frames 9:16 -o a.apng -- "$look")" 16
}

test_an_error_in_a_frame_that_is_not_painted_is_reported_there() {
    exits 1 "frame 10: " kineo render "$SKETCHES/fault.c" --frames 20:21 -o a.mp4 -- -DFAULT='kn_arc(c, 0, 0, -1, 0, 1, 0)'
}

test_the_recipe_joins_parts_with_no_drift() {
    export PARALLEL_HOME=$XDG_RUNTIME_DIR PARALLEL=-j2
    cp "$WANDERER" "it's {}.c"
    PART=7 "$SOURCE/scripts/render-in-parts.sh" "the whole.mp4" 45 30000/1001 "it's {}.c" --quality 100 -- -O1 >/dev/null
    equal "$(ls -A)" "it's {}.c"$'\nthe whole.mp4'
    # Each frame lies at its own multiple of 1001/30000 s.
    equal "$(ffprobe -v error -show_entries packet=pts -of csv=p=0 "the whole.mp4" | sort -n | xargs)" \
        "$(seq 0 1001 $((44 * 1001)) | xargs)"
    kineo render "$WANDERER" --fps 30000/1001 --frames 0:45 --quality 100 -o one.mp4 >/dev/null
    ffmpeg -v error -i "the whole.mp4" -i one.mp4 -lavfi psnr=stats_file=psnr -f null -
    equal "$(sed 's/.*psnr_y:\([^ ]*\).*/\1/' psnr | awk '$1 == "inf" || $1 > 50' | wc -l)" 45

    exits 1 "" "$SOURCE/scripts/render-in-parts.sh" one.mp4 20 60 absent.c
    equal "$(probe one.mp4 nb_read_frames)" 45
}
