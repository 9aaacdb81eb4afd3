# shellcheck shell=bash
# Input files that people type, and the first released format. Recording is in live.sh.

# replay FILE OPTIONS...: what the sketch printed, but for its frames.
replay() {
    kineo render "$SKETCHES/wanderer.c" --input "$1" -o last.png "${@:2}" | grep -vx frame
}

test_each_kind_of_line_reaches_the_sketch() {
    cat >input.txt <<'LINES'
kineo-input 1
seed 7
size 120x90
scale 2
fps 20
0 focus
0.1 keydown KeyA
0.15 keydown KeyA repeat
0.2 keyup KeyA
0.3 pointermove 1.5 -2
0.4 pointerdown 3 4 right
0.4 pointerup 3 4 right
0.5 click 40 41
0.6 wheel 5 6 0 -1
0.7 touchstart 3 7 8
0.7 touchmove 3 9 8
0.7 touchend 3 9 8
0.8 blur
1 end
LINES
    replay input.txt | grep -v '^[su][tp][ed]' >printed
    diff printed - <<'LINES'
start 120 90
event 6 Unidentified 0 0 0 0 0 0
event 0 KeyA 0 0 0 0 0 0
event 0 KeyA 1 0 0 0 0 0
event 1 KeyA 0 0 0 0 0 0
event 4 Unidentified 0 1.5 -2 0 0 0
event 2 Unidentified 0 3 4 2 0 0
event 3 Unidentified 0 3 4 2 0 0
event 4 Unidentified 0 40 41 0 0 0
event 2 Unidentified 0 40 41 0 0 0
event 3 Unidentified 0 40 41 0 0 0
event 5 Unidentified 0 5 6 0 0 -1
event 9 Unidentified 0 7 8 0 0 0
event 10 Unidentified 0 9 8 0 0 0
event 11 Unidentified 0 9 8 0 0 0
event 7 Unidentified 0 0 0 0 0 0
LINES
    kineo render "$SKETCHES/flat.c" --input input.txt -o a.mp4
    equal "$(probe a.mp4 width,height,r_frame_rate,nb_read_frames)" 240,180,20/1,21
    kineo render "$SKETCHES/flat.c" --input input.txt --size 8x8 --scale 1 --fps 10 --duration 3 -o a.mp4
    equal "$(probe a.mp4 width,height,r_frame_rate,nb_read_frames)" 8,8,10/1,30
    printf '1 end\n' >plain.txt
    equal "$(replay <(echo seed 7 && cat plain.txt))" "$(replay plain.txt --seed 7)"
    [[ $(replay plain.txt --seed 7) != "$(replay plain.txt --seed 8)" ]]
}

test_an_event_comes_in_the_first_frame_at_or_after_its_time() {
    printf '0.25 click 1 1\n0.5 keydown Escape\n' >input.txt
    equal "$(kineo render "$SKETCHES/echo.c" --input input.txt --fps 10 -o a.png | cut -c 1-3 | xargs)" \
        "sta fra fra fra dow fra fra key fra sto"
}

test_a_file_as_people_save_it_reads_the_same() {
    printf '0.5 keydown Space\n1 keyup Space\n1.25 pointermove 120 80\n2 click 40 40\n' >clean.txt
    printf '\357\273\277# A flight\r\n\r\n  .5\tKEYDOWN \t space # thrust\r\n2.0 Click +40 4e1\r\n' >typed.txt
    printf '// out of order\r1 KeyUp SPACE  \n\t\n1.250 pointerMove 120 80' >>typed.txt
    equal "$(replay typed.txt)" "$(replay clean.txt)"
    equal "$(replay clean.txt | grep -c event)" 6
}

test_steps_end_in_the_same_state_at_any_frame_rate() {
    printf '0.13 keydown Space\n0.271 click 5 80\n0.5 keyup Space\n1 end\n' >input.txt
    local expected
    expected=$(replay input.txt | grep stepped)
    for options in "--fps 7" "--fps 144" "--fps 24 --motion-blur 5"; do
        read -ra options <<<"$options"
        equal "$(replay input.txt "${options[@]}" | grep stepped)" "$expected"
    done
}

test_a_bad_line_is_named_by_its_number() {
    local cases=(
        "0,5 keydown Space|'0,5' is not a time" "-1 click 1 1|'-1' is not a time" "1|an event must follow"
        "1 press Space|'press' is not an event; use keydown" "1 keydown a|'a' is not a key" "1 keyup|something is missing"
        "1 click 40|something is missing" "1 click 1e99 2|unexpected '1e99'" "1 click 4 4 twice|unexpected 'twice'"
        "1 end now|unexpected 'now'" "size 0x4|size needs a size" "seed 1 2|seed takes one word"
        "kineo-input 2|the file has format version 2" "1 keydown $(printf 'x%.0s' {1..300})|the line is longer"
    )
    for case in "${cases[@]}"; do
        printf '# first\r\n\n%s\n2 click 1 1\n' "${case%|*}" >input.txt
        exits 1 "'input.txt', line 3: ${case#*|}" "$BOUNCE" --input input.txt -o a.mp4
    done
    echo '1 click 1 1' | iconv -t UTF-16 >input.txt
    exits 1 "save the file as UTF-8" "$BOUNCE" --input input.txt -o a.mp4
    exits 1 "cannot read 'absent.txt': No such file" "$BOUNCE" --input absent.txt -o a.mp4
    exits 1 "Is a directory" "$BOUNCE" --input . -o a.mp4
    only_files input.txt
}
