#include "ionwake/game/date.h"

enum { FIRST_YEAR = FIRST_DATE / 10000, LAST_YEAR = LAST_DATE / 10000, MONTHS = 12 };

static int32_t days_in_month(int32_t year, int32_t month)
{
    static const int32_t DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return DAYS[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

static int32_t days_in_year(int32_t year)
{
    return 337 + days_in_month(year, 2);
}

static bool check(int32_t date, Error *error)
{
    const int32_t year = date / 10000;
    const int32_t month = date / 100 % 100;
    const int32_t day = date % 100;
    if (year < FIRST_YEAR || year > LAST_YEAR) {
        return error_set(error, "the years run from %d to %d", FIRST_YEAR, LAST_YEAR);
    }
    if (month < 1 || month > MONTHS) {
        return error_set(error, "the months run from 01 to %d", MONTHS);
    }
    return (day >= 1 && day <= days_in_month(year, month)) ||
           error_set(error, "the days of that month run from 01 to %d", days_in_month(year, month));
}

bool date_is_real(int32_t date)
{
    Error unread;
    return check(date, &unread);
}

bool date_parse(const char *text, int32_t *date, Error *error)
{
    static const char SHAPE[] = "0000-00-00";
    int32_t number = 0;
    for (size_t i = 0; i < sizeof SHAPE; i++) { // the last is the end of both
        if (SHAPE[i] == '0' && text[i] >= '0' && text[i] <= '9') {
            number = number * 10 + (text[i] - '0');
        } else if (text[i] != SHAPE[i]) {
            return error_set(error, "a date is written YYYY-MM-DD, such as 2027-01-31, not \"%s\"", text);
        }
    }
    Error cause;
    if (!check(number, &cause)) {
        return error_set(error, "there is no date %s: %s", text, cause.text);
    }
    *date = number;
    return true;
}

Words date_words(int32_t date)
{
    return words_format("%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
}

int32_t date_of_time(int64_t seconds)
{
    int64_t days = seconds < 0 ? 0 : seconds / SECONDS_PER_DAY;
    int32_t year = FIRST_YEAR;
    for (; days >= days_in_year(year); days -= days_in_year(year++)) {
        if (year == LAST_YEAR) {
            return LAST_DATE;
        }
    }
    int32_t month = 1;
    while (days >= days_in_month(year, month)) {
        days -= days_in_month(year, month++);
    }
    return year * 10000 + month * 100 + (int32_t)days + 1;
}
