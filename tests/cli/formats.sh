# shellcheck shell=bash
# Each format, decoded again, and the options that shape the picture.

SAMPLE=$SKETCHES/swatches.c
FRAME=$((256 * 128 * 4)) # bytes

# pixel FRAME X Y: its channels in the file "raw".
pixel() {
    bytes raw $(($1 * FRAME + ($3 * 256 + $2) * 4)) 4
}

alpha() {
    pixel "$@" | cut -d ' ' -f 4
}

seconds_of() {
    case $1 in
    *.webp) "$BUILD/tests/cli/test-decode-webp" "$1" times | awk 'END { print $1 / 1000 }' ;;
    *.apng) ffprobe -v error -show_entries packet=duration_time -of csv=p=0 "$1" | awk '{ sum += $1 } END { print sum }' ;;
    *) ffprobe -v error -show_entries format=duration -of csv=p=0 "$1" ;;
    esac
}

# holds_the_swatches FILE TOLERANCE RED NOTHING OPTIONS...: RED is the half-transparent part's pixel, and NOTHING the
# alpha of the empty part.
holds_the_swatches() {
    kineo render "$SAMPLE" --duration 2.2 --fps 25 -o "$1" "${@:5}"
    decode "$1" >raw
    equal "$(($(wc -c <raw)))" $((55 * FRAME))
    near "$(seconds_of "$1")" 2.2 0.0001
    for frame in 0 20 54; do
        near "$(pixel $frame 32 32)" "0 128 0 255" "$2"
        near "$(pixel $frame 96 32)" "$3" "$2"
        near "$(alpha $frame 200 32)" "$4" "$2"
    done
    near "$(pixel 0 16 96) $(pixel 25 116 96) $(pixel 54 216 96)" "0 0 255 255 0 0 255 255 0 0 255 255" "$2"
    near "$(alpha 25 16 96) $(alpha 54 116 96)" "$4 $4" "$2" # it leaves no trace
}

test_mp4() {
    holds_the_swatches a.mp4 3 "128 0 0 255" 255
    near "$(pixel 54 116 96)" "0 0 0 255" 3
}

test_webm() {
    holds_the_swatches a.webm 3 "255 0 0 128" 0
    equal "$(probe a.webm codec_name,color_space)" vp9,bt709
    holds_the_swatches opaque.webm 3 "255 127 127 255" 255 --background white
}

test_mov() {
    holds_the_swatches a.mov 2 "255 0 0 128" 0
    equal "$(probe a.mov codec_name,profile,color_space)" prores,4444,bt709
}

test_gif() {
    holds_the_swatches a.gif 0 "255 0 0 255" 0
    only_files a.gif raw
}

test_opaque_and_transparent_frames_may_follow_each_other() {
    local flags=(--size 70x3 --fps 2 --frames 0:7 -- '-DCOLOR=kn_rgba(0xff0000, (int)kn_app_time(app) % 2 == 0)')
    kineo render "$SKETCHES/flat.c" -o - "${flags[@]}" >raw
    for format in gif apng webp; do
        kineo render "$SKETCHES/flat.c" -o "a.$format" "${flags[@]}"
        same_bytes <(decode "a.$format" | od -An -v -tu1 -w4 | awk '{ print $4 ? $0 : "" }') \
            <(od -An -v -tu1 -w4 raw | awk '{ print $4 ? $0 : "" }')
    done
}

test_apng() {
    holds_the_swatches a.apng 0 "255 0 0 128" 0
    same_bytes raw <(kineo render "$SAMPLE" --duration 2.2 --fps 25 -o -)
    ffmpeg -v error -err_detect crccheck+explode -xerror -i a.apng -f null -
}

test_webp() {
    holds_the_swatches a.webp 0 "255 0 0 128" 0
    same_bytes raw <(kineo render "$SAMPLE" --duration 2.2 --fps 25 -o -)
    holds_the_swatches lossy.webp 6 "255 0 0 128" 0 --quality 90
}

test_odd_sizes_single_frames_and_uneven_rates() {
    for format in apng webp; do
        "$BOUNCE" --size 333x201 --frames 7:37 --fps 29.97 -o "a.$format"
        same_bytes <(decode "a.$format") <("$BOUNCE" --size 333x201 --frames 7:37 --fps 29.97 -o -)
        near "$(seconds_of "a.$format")" 1.001 0.0005
    done
    for format in apng webp gif mov; do
        "$BOUNCE" --size 3x1 --frames 0:1 -o "dot.$format"
        equal "$(($(decode "dot.$format" | wc -c)))" 12
    done
    "$BOUNCE" --size 3x1 --frames 0:1 -o dot.webm
    equal "$(probe dot.webm width,height)" 4,2
}

test_quality_trades_size_for_the_picture() {
    for format in mp4 webm mov gif webp; do
        for quality in 5 95; do
            "$BOUNCE" --size 320x180 --frames 0:10 --quality $quality -o "$quality.$format"
        done
        (($(wc -c <"5.$format") < $(wc -c <"95.$format")))
    done
}

test_background_lies_under_the_canvas() {
    kineo render "$SAMPLE" --fps 1 --frames 0:2 --background '#ffffff' -o - >raw
    equal "$(pixel 0 96 32), $(pixel 0 32 32), $(pixel 1 16 96)" "255 127 127 255, 0 128 0 255, 255 255 255 255"
    kineo render "$SAMPLE" --frames 0:1 --background 'rgb(0 0 255 / 50%)' -o - >raw
    near "$(pixel 0 96 32) $(pixel 0 200 32)" "170 0 85 192 0 0 255 128" 1
    same_bytes <(kineo render "$SAMPLE" --frames 0:1 --background transparent -o -) \
        <(kineo render "$SAMPLE" --frames 0:1 -o -)
}

# Frame 0 has the square at 0, 25, 50 and 75; frame 2 has it at rest.
test_motion_blur_is_the_mean_of_sub_frames() {
    kineo render "$SAMPLE" --fps 1 --frames 0:4 --motion-blur 4 -o - >raw
    equal "$(pixel 0 10 96), $(pixel 0 28 96), $(pixel 0 90 96)" "0 0 255 64, 0 0 255 128, 0 0 255 64"
    equal "$(pixel 0 32 32), $(pixel 3 96 32)" "0 128 0 255, 255 0 0 128"
    equal "$(alpha 1 10 96) $(alpha 1 110 96) $(alpha 2 110 96) $(alpha 2 210 96)" "0 64 0 255"
    local blurred=("$BOUNCE" --size 333x201 --frames 3:9 --motion-blur 7 -o -)
    same_bytes <("${blurred[@]}") <("${blurred[@]}" --full-repaint)
}

# The loudness, from 0 to 1, of a tenth of a second of sound from a time on.
loudness() {
    ffmpeg -v error -nostdin -i "$1" -ss "$2" -t 0.1 -ac 1 -f f32le - | od -An -v -f -w4 |
        awk '$1 > most { most = $1 } END { print NR ? most + 0 : "none" }'
}

test_audio_is_cut_or_filled_to_the_frames() {
    ffmpeg -v error -f lavfi -i 'aevalsrc=gt(t\,0.5)*sin(2764*t)/2:d=1' 'file:-a:b.wav' # silence, then a tone
    for format in mp4 webm mov; do
        "$BOUNCE" --size 16x16 --fps 10 --duration 1.5 --audio -a:b.wav -o "long.$format"
        equal "$(probe "long.$format" nb_read_frames)" 15
        near "$(seconds_of "long.$format")" 1.5 0.03
        near "$(loudness "long.$format" 0.2) $(loudness "long.$format" 0.7) $(loudness "long.$format" 1.2)" "0 0.5 0" 0.1
    done
    "$BOUNCE" --size 16x16 --fps 10 --frames 6:9 --audio -a:b.wav -o part.mp4
    near "$(seconds_of part.mp4) $(loudness part.mp4 0.1)" "0.3 0.5" 0.05
    kineo render "$SKETCHES/fault.c" --size 16x16 --fps 10 --audio -a:b.wav -o quit.mp4 -- -DFAULT='kn_app_quit(app)'
    near "$(seconds_of quit.mp4) $(probe quit.mp4 nb_read_frames)" "1.1 11" 0.1
}
