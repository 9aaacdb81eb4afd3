# shellcheck shell=bash
# What renders hold.

TRAIL_FRAME=$((320 * 200 * 4)) # bytes

test_mp4_of_2_2_seconds_at_25_fps_has_55_frames() {
    kineo render "$SKETCHES/ball.c" --duration 2.2 --fps 25 -o ball.mp4
    equal "$(probe ball.mp4 codec_name,width,height,duration,nb_read_frames)" h264,600,400,2.200000,55
    only_files ball.mp4
}

test_mp4_has_bt709_values_and_tags() {
    kineo render "$SKETCHES/flat.c" --frames 0:3 --size 64x64 -o green.mp4
    equal "$(probe green.mp4 pix_fmt,color_range,color_space,color_transfer,color_primaries)" \
        yuv420p,tv,bt709,bt709,bt709
    decode green.mp4 yuv420p >yuv
    equal "$(bytes yuv 2080 1) $(bytes yuv 4624 1) $(bytes yuv 5648 1)" "95 85 77"
}

test_mp4_of_odd_size_is_padded_with_its_edge() {
    kineo render "$SKETCHES/flat.c" --frames 0:2 --size 1080x723 -o odd.mp4
    equal "$(probe odd.mp4 width,height)" 1080,724
    decode odd.mp4 yuv420p >yuv
    equal "$(bytes yuv $((1080 * 724 - 1)) 1)" 95
    kineo render "$SKETCHES/flat.c" --frames 0:2 --size 1x1 -o dot.mp4
    equal "$(probe dot.mp4 width,height)" 2,2
}

test_mp4_keeps_a_fractional_rate() {
    kineo render "$SKETCHES/flat.c" --fps 30000/1001 --duration 1.001 -o ntsc.mp4
    equal "$(probe ntsc.mp4 r_frame_rate,nb_read_frames)" 30000/1001,30
}

test_converting_only_damage_gives_the_frames_of_a_full_repaint() {
    for format in mp4 webm gif; do
        "$BOUNCE" --size 333x201 --frames 5:30 -o "tracked.$format"
        "$BOUNCE" --size 333x201 --frames 5:30 -o "full.$format" --full-repaint --threads 1
        same_bytes <(decode "tracked.$format") <(decode "full.$format")
    done
    same_bytes <("$BOUNCE" --frames 5:30 -o - --threads 7) <("$BOUNCE" --frames 5:30 -o - --full-repaint)
}

# The stand-in reads nothing until frame 10 is being drawn, and frame 9 is larger than a pipe.
test_the_next_frame_is_drawn_while_the_encoder_is_busy() {
    mkdir stand-in
    printf '#!/bin/sh\nuntil [ -e ready ]; do sleep 0.05; done\nwc -c >count\n' >stand-in/ffmpeg
    chmod +x stand-in/ffmpeg
    PATH=$PWD/stand-in:$PATH kineo render "$SKETCHES/fault.c" --size 2000x1000 --frames 9:11 -o a.mp4 -- \
        -DFAULT='fclose(fopen("ready", "w"))'
    equal "$(($(<count)))" $((2 * 2000 * 1000 * 3 / 2))
}

# Prints the count, the sum and the least of a GIF's delays, in hundredths of a second.
gif_delays() {
    ffprobe -v error -min_delay 0 -show_entries packet=duration -of csv=p=0 "$1" |
        awk 'NF { count++; sum += $1; if (count == 1 || $1 < least) least = $1 } END { print count, sum, least }'
}

test_gif_delays_add_up_and_none_is_under_20_ms() {
    for expected in "30 30 100 3" "60 50 100 2" "24 24 100 4" "7 7 100 14"; do
        kineo render "$SKETCHES/trail.c" --duration 1 --fps "${expected%% *}" -o trail.gif >/dev/null
        equal "$(gif_delays trail.gif)" "${expected#* }"
    done
}

test_gif_keeps_flat_colours_and_transparency() {
    kineo render "$SKETCHES/trail.c" --duration 1 --fps 10 -o trail.gif >/dev/null
    decode trail.gif | tail -c $TRAIL_FRAME >last
    equal "$(bytes last $((90 * 4)) 4)" "255 0 0 255"
    equal "$(bytes last $((TRAIL_FRAME - 1)) 1)" 0
}

test_frames_have_straight_alpha() {
    kineo render "$SKETCHES/flat.c" --frames 0:1 --size 1x1 -o - -- -DCOLOR='kn_rgba(0xff0000, 0.2f)' >raw
    equal "$(bytes raw 0 99)" "255 0 0 51"
    kineo render "$SKETCHES/flat.c" --frames 0:1 --size 1x1 -o still.png -- -DCOLOR='kn_rgba(0xff0000, 0.2f)'
    same_bytes <(decode still.png) raw
}

test_frame_n_shows_time_n_over_fps_however_slow_the_rate() {
    equal "$(kineo render "$SKETCHES/trail.c" --fps 0.5 --duration 5 -o still.png | xargs)" "start 0 2 4 stop"
}

test_length_is_the_sketchs_duration_or_five_seconds() {
    equal "$(($("$BOUNCE" --size 1x1 -o - | wc -c)))" $((6 * 60 * 4))
    equal "$(($(kineo render "$SKETCHES/flat.c" --size 1x1 -o - | wc -c)))" $((5 * 60 * 4))
}

test_a_range_of_frames_is_that_part_of_the_whole_with_trails_and_no_printed_text() {
    kineo render "$SKETCHES/trail.c" --frames 0:12 -o - >whole 2>printed
    equal "$(($(wc -c <whole)))" $((12 * TRAIL_FRAME))
    grep -q stop printed
    same_bytes <(kineo render "$SKETCHES/trail.c" --frames 7:12 -o - 2>/dev/null) <(tail -c $((5 * TRAIL_FRAME)) whole)
    same_bytes <(kineo render "$SKETCHES/trail.c" --frames 7:99 --duration 0.2 -o - 2>/dev/null) \
        <(tail -c $((5 * TRAIL_FRAME)) whole)
}

test_png_is_the_last_frame_or_each_by_its_number() {
    "$BOUNCE" --frames 9:11 -o last.png
    "$BOUNCE" --frames 9:11 -o 'a%d.png'
    "$BOUNCE" --frames 9:11 -o '50%s %03d%5d%.PNG'
    only_files '50%s 009%5d%.PNG' '50%s 010%5d%.PNG' a10.png a9.png last.png
    same_bytes last.png a10.png
    same_bytes <(decode a9.png && decode a10.png) <("$BOUNCE" --frames 9:11 -o -)
}

test_scale_multiplies_pixels_and_not_coordinates() {
    kineo render "$SKETCHES/trail.c" --frames 0:1 --size 20x10 --scale 3 -o still.png >/dev/null
    equal "$(probe still.png width,height)" 60,30
    decode still.png >raw
    equal "$(bytes raw $((29 * 4)) 8)" "255 0 0 255 0 0 0 0"
}

test_a_sketch_that_quits_ends_its_render_with_that_frame() {
    kineo render "$SKETCHES/fault.c" -o short.mp4 -- -DFAULT='kn_app_quit(app)'
    equal "$(probe short.mp4 nb_read_frames)" 11
    exits 1 "quit in frame 10" kineo render "$SKETCHES/fault.c" --frames 20:30 -o x.png -- -DFAULT='kn_app_quit(app)'
    only_files short.mp4
}

test_odd_names_are_just_names() {
    # shellcheck disable=SC2016 # the point is that nothing expands them
    local names=('-y.mp4' 'a b;$(c)`d`.mp4' "it's \"so\".gif" 'pipe:1.mp4' '100%d.mp4' 'é中.png')
    names+=("$(printf 'n%.0s' {1..251}).mp4")
    for name in "${names[@]}"; do
        "$BOUNCE" --size 16x16 --frames 0:2 -o "$name"
        mv -- "$name" plain
        equal "$(probe plain width)" 16
    done
    mkdir -- '-a:b'
    "$BOUNCE" --size 16x16 --frames 0:2 -o '-a:b/c.mp4'
    rm -- '-a:b/c.mp4'
    only_files -a:b plain
}

test_an_output_keeps_its_link_and_permissions_and_a_new_one_follows_the_umask() {
    echo old >real.png
    chmod 600 real.png
    ln -s real.png link.png
    "$BOUNCE" --frames 0:1 -o link.png
    test -L link.png
    equal "$(probe real.png width)" 800
    equal "$(find real.png -perm 600)" real.png
    umask 027
    "$BOUNCE" --frames 0:1 -o new.mp4
    equal "$(find new.mp4 -perm 640)" new.mp4
}

test_a_named_pipe_is_written_to_and_not_replaced() {
    mkfifo pipe.png
    "$BOUNCE" --frames 0:1 -o pipe.png &
    cat pipe.png >copy.png
    wait $!
    test -p pipe.png
    equal "$(probe copy.png width)" 800
}
