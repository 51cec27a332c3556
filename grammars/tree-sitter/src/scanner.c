// Looks at a whole line, and gives grammar.js an empty token that says what kind of line it is.
// The character classes here match those at the top of grammar.js.

#include "tree_sitter/alloc.h"
#include "tree_sitter/parser.h"

#include <string.h>
#include <wchar.h>

// In the order of `externals`.
typedef enum {
  HEADER,
  CONSTRAINT,
  RULE,
  ROW,
  LABELLED_ROW,
  SIZED_ROW,
  PARTIAL_ROW,
  LINE,
  LABELLED_LINE,
  TEXT,
  NONE
} Kind;

enum { SIZE = 9, CELLS = SIZE * SIZE, SMALLEST = 4, LARGEST = 16, LONGEST_LINE = 1024 };

// The grid that a `size:` header has announced.
typedef struct {
  uint8_t size;
  uint8_t rows_left;
} Sized;

// A line up to its comment, ended by 0.
typedef struct {
  int32_t text[LONGEST_LINE + 1];
} Line;

static bool is_any_of(int32_t c, const wchar_t *set) {
  return c > 0 && c <= 0xffff && wcschr(set, (wchar_t)c);
}

static bool is_space(int32_t c) {
  return is_any_of(c, L" \t\u00a0\u202f\u2060\u3000\ufeff") || (c >= 0x2000 && c <= 0x200f);
}

static bool is_digit(int32_t c) { return (c >= '1' && c <= '9') || (c >= 0xff11 && c <= 0xff19); }

static bool is_blank(int32_t c) {
  return is_any_of(c, L"0._*xX?-\uff10\uff0e\uff3f\uff0a\uff0d\uff58\uff38\uff1f\u00b7\u2022\u2219"
                      L"\u22c5\u30fb\u3002\u25a1\u2610\u25cb\u25e6\u3007\u00d7\u2212") ||
         (c >= 0x2010 && c <= 0x2015);
}

static bool is_box_drawing(int32_t c) { return c >= 0x2500 && c <= 0x259f; }

static bool is_gap(int32_t c) {
  return is_space(c) || is_box_drawing(c) ||
         is_any_of(c, L"|!,;:+/&\"'\u00a6\u2016\uff5c\uff0c\u201c\u201d");
}

static bool is_letter(int32_t c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= 0xc0 && !is_gap(c) && !is_digit(c));
}

static bool is_high_digit(int32_t c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'g'; }

static const int32_t *after_spaces(const int32_t *at) {
  while (is_space(*at)) at++;
  return at;
}

// What follows `key:`, in any letter case, or NULL if the line starts otherwise.
static const int32_t *after_key(const int32_t *at, const char *key) {
  for (at = after_spaces(at); *key; key++) {
    if ((*at++ | 0x20) != *key) return NULL;
  }
  at = after_spaces(at);
  return *at == ':' ? after_spaces(at + 1) : NULL;
}

static const int32_t *after_gap(const int32_t *at) {
  while (is_gap(*at)) at++;
  return at;
}

static const int32_t *after_word(const int32_t *at) {
  while (*at && !is_gap(*at)) at++;
  return at;
}

// Returns `at` itself if no brackets open there.
static const int32_t *after_brackets(const int32_t *at, int32_t open, int32_t close) {
  if (*at != open) return at;
  const int32_t *end = at + 1;
  while ((*end >= '1' && *end <= '9') || is_high_digit(*end)) end++;
  return *end == close ? end + 1 : at;
}

static const int32_t *after_cell(const int32_t *at) {
  if (is_digit(*at) || is_blank(*at)) return at + 1;
  return after_brackets(after_brackets(at, '[', ']'), '{', '}');
}

// Moves `at` over at most `limit` cells, and counts them.
static int take_cells(const int32_t **at, int limit) {
  int count = 0;
  for (; count < limit; count++) {
    const int32_t *start = after_gap(*at), *end = after_cell(start);
    if (end == start) break;
    *at = end;
  }
  return count;
}

// Nine cells, then the end, a remark that is no cell, or the row's label again.
static bool is_row(const int32_t *at, bool may_end_in_label) {
  if (take_cells(&at, SIZE) != SIZE) return false;
  const int32_t *rest = after_gap(at);
  if (!*rest) return true;
  if (rest == at) return false;
  return after_cell(rest) == rest || (may_end_in_label && !*after_gap(rest + 1));
}

static bool is_puzzle(const int32_t *at) {
  return take_cells(&at, CELLS) == CELLS && after_cell(at) == at;
}

static bool is_header(const int32_t *at) {
  at = after_spaces(at);
  if (!is_letter(*at) || is_blank(*at)) return false;
  while (is_letter(*at) || is_digit(*at) || is_any_of(*at, L"0 _-")) at++;
  return at[0] == ':' && !(at[1] == '/' && at[2] == '/');
}

// Only frame characters. Nine dashes in a row are a rule, but nine with gaps are blanks.
static bool is_rule(const int32_t *at) {
  int strokes = 0, dots = 0, runs = 0, crossings = 0;
  for (bool in_run = false; *at; at++) {
    bool stroke = is_any_of(*at, L"-=_~*`\u00af\u203e") || (*at >= 0x2010 && *at <= 0x2015);
    if (!stroke && !is_gap(*at) && *at != '.' && *at != '\\') return false;
    strokes += stroke;
    dots += *at == '.';
    runs += stroke && !in_run;
    crossings += is_any_of(*at, L"+=~");
    in_run = stroke;
  }
  bool is_empty_row = strokes == SIZE && runs > 1 && crossings == 0;
  return !is_empty_row && (dots == 0 || (dots <= 4 && strokes >= SIZE));
}

// Whether the words of the line count up from `first`, as column labels do.
static bool counts_up_from(const int32_t *at, int32_t first) {
  for (int column = 0; column < SIZE; column++) {
    at = after_gap(at);
    if (*at++ != first + column) return false;
  }
  return !*after_gap(at);
}

static Kind kind_of(const int32_t *text) {
  const int32_t *first = after_gap(text), *after_label = after_word(first);
  const int32_t *rest = after_spaces(text);
  if (!*rest) return NONE;
  if (after_key(text, "rule")) return CONSTRAINT;
  if (is_rule(text) || counts_up_from(text, 'a') || counts_up_from(text, 'A')) return RULE;
  if (is_puzzle(text)) return LINE;
  if (is_row(text, false)) return ROW;
  // Such as `A`, `1` or `r1`.
  long length = after_label - first;
  bool has_short_label = length == 1 || (length == 2 && after_cell(first) == first);
  if (has_short_label && is_row(after_label, true)) return LABELLED_ROW;
  if (is_header(text)) return HEADER;
  if (is_puzzle(after_label)) return LABELLED_LINE;
  int cells = take_cells(&rest, LONGEST_LINE);
  return cells > 0 && !*after_gap(rest) ? PARTIAL_ROW : TEXT;
}

// The cells of a line that holds nothing else, with A to G as digits; else 0.
static int count_sized_cells(const int32_t *at) {
  int count = 0;
  for (at = after_gap(at); *at; count++) {
    const int32_t *end = is_high_digit(*at) ? at + 1 : after_cell(at);
    if (end == at) return 0;
    at = after_gap(end);
  }
  return count;
}

// Follows a `size:` header and its grid, and gives the line's kind in that light.
static Kind follow_size(Sized *grid, const int32_t *text, Kind kind) {
  const int32_t *value = after_key(text, "size");
  if (value) {
    int size = 0;
    while (*value >= '0' && *value <= '9' && size <= LARGEST) size = size * 10 + *value++ - '0';
    bool is_sized = size >= SMALLEST && size <= LARGEST && size != SIZE;
    grid->size = grid->rows_left = is_sized && (!*value || is_space(*value)) ? size : 0;
  }
  int cells = grid->rows_left && kind != RULE && !is_header(text) ? count_sized_cells(text) : 0;
  if (cells == 0) return kind;
  grid->rows_left = cells == grid->size * grid->size ? 0 : grid->rows_left - 1;
  return SIZED_ROW;
}

static bool at_line_end(TSLexer *lexer) {
  return lexer->eof(lexer) || lexer->lookahead == '\n' || lexer->lookahead == '\r';
}

// Reads a line and its line end. One too long to be part of a grid is cut short by a letter.
static void read_line(TSLexer *lexer, Line *line) {
  int length = 0;
  for (bool in_comment = false; !at_line_end(lexer); lexer->advance(lexer, false)) {
    in_comment |= lexer->lookahead == '#';
    if (!in_comment && length < LONGEST_LINE) line->text[length++] = lexer->lookahead;
  }
  if (length == LONGEST_LINE) line->text[length - 1] = 'z';
  line->text[length] = 0;
  if (lexer->lookahead == '\r') lexer->advance(lexer, false);
  if (lexer->lookahead == '\n') lexer->advance(lexer, false);
}

bool tree_sitter_sudoku_external_scanner_scan(void *state, TSLexer *lexer, const bool *valid) {
  if (!valid[HEADER]) return false;
  lexer->mark_end(lexer);
  Line line;
  read_line(lexer, &line);
  Kind kind = follow_size(state, line.text, kind_of(line.text));
  // An indented 1 to 9 labels the columns, unless a row just like it follows.
  bool counts_up = counts_up_from(line.text, '1') || counts_up_from(line.text, '0');
  if (kind != SIZED_ROW && is_space(line.text[0]) && counts_up) {
    read_line(lexer, &line);
    kind = kind_of(line.text) == ROW ? ROW : RULE;
  }
  lexer->result_symbol = kind;
  return kind != NONE;
}

void *tree_sitter_sudoku_external_scanner_create(void) { return ts_calloc(1, sizeof(Sized)); }

void tree_sitter_sudoku_external_scanner_destroy(void *state) { ts_free(state); }

unsigned tree_sitter_sudoku_external_scanner_serialize(void *state, char *buffer) {
  memcpy(buffer, state, sizeof(Sized));
  return sizeof(Sized);
}

void tree_sitter_sudoku_external_scanner_deserialize(void *state, const char *buffer,
                                                     unsigned length) {
  memset(state, 0, sizeof(Sized));
  if (length == sizeof(Sized)) memcpy(state, buffer, length);
}
