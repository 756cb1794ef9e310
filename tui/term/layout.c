#include "term/layout.h"

#include "base/arith.h"

#include <wchar.h>
#include <wctype.h>

/* Input methods can type these in place of ASCII. */
enum { FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF5E, FULL_WIDTH_SPACE = 0x3000 };

/* Russian with Ukrainian, Korean, Greek and Hebrew. */
static const struct {
    const wchar_t *own, *latin;
} layouts[] = {
    {L"йцукенгшщзхъфывапролджэячсмитьбюіїє", L"qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'"},
    {L"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
     L"qwertyuiopasdfghjklzxcvbnmQWERTOP"},
    {L"ςερτυθιοπασδφγηξκλζχψωβνμ", L"wertyuiopasdfghjklzxcvbnm"},
    {L"\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4\u05E9\u05D3\u05D2\u05DB\u05E2\u05D9"
     L"\u05D7\u05DC\u05DA\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6",
     L"ertyuiopasdfghjklzxcvbnm"},
};

uint32_t layout_latin(uint32_t code)
{
    wchar_t lower = (wchar_t)towlower(code);

    if (code == FULL_WIDTH_SPACE)
        return ' ';
    if (code >= FIRST_FULL_WIDTH && code <= LAST_FULL_WIDTH)
        return code - FIRST_FULL_WIDTH + '!';
    for (int i = 0; code && i < COUNT_OF(layouts); i++) {
        const wchar_t *found = wcschr(layouts[i].own, lower);

        if (found) {
            wint_t latin = (wint_t)layouts[i].latin[found - layouts[i].own];

            return (uint32_t)lower == code ? latin : towupper(latin);
        }
    }
    return 0;
}
