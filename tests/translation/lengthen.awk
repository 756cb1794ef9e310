# Turns what msgen prints into a made-up language that is 40% longer than English. Its vowels have
# accents, so that an unmarked word stands out, and a text lies between « and », so that a cut does.
function lengthen(text,    before, after, result, extra, vowel) {
    match(text, /^( |\\[nt])*/)
    before = substr(text, 1, RLENGTH)
    text = substr(text, RLENGTH + 1)
    match(text, /( |\\n)*$/)
    after = RLENGTH > 0 ? substr(text, RSTART) : ""
    text = substr(text, 1, length(text) - length(after))
    gsub(/…/, ".", text)
    for (result = ""; text != ""; text = substr(text, RLENGTH + 1)) {
        if (match(text, /^(%[-+0-9$.*]*[lz]*[a-zX%]|\\.)/)) {
            result = result substr(text, 1, RLENGTH)
            continue
        }
        RLENGTH = 1
        extra += 0.4
        vowel = index("aeiou", substr(text, 1, 1))
        result = result (vowel ? accented[vowel] : substr(text, 1, 1))
    }
    for (extra = int(extra + 0.5) - 2; extra > 0; extra--)
        result = result (extra % 6 ? "~" : " ")
    return before "«" result "»" after
}

function finish() {
    if (keyword != "")
        print keyword, "\"" lengthen(gathered) "\""
    keyword = gathered = ""
}

BEGIN {
    split("à è ì ò ù", accented, " ")
    print "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=UTF-8\\n\""
    print "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\"\n\"X-Language-Name: Lòng\\n\""
}
!begun && !/^$/ { next }
{ begun = 1 }
!/^"/ { finish() }
/^msgstr/ { keyword = $1; sub(/^[^ ]* /, "") }
keyword != "" { gathered = gathered substr($0, 2, length($0) - 2); next }
{ print }
END { finish() }
