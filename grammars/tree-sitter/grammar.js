// The grammar of a .sudoku file, for highlighting. It reads each line by itself, so a blank that is
// written as a space or an empty field is not a node, and its row is a `partial_row`.
//
// Whether `-` is a blank or a stroke, and `1` a cell or a label, depends on the whole line.
// src/scanner.c therefore looks at each line first, and starts it with an empty token for its kind.
// It also remembers a `size:` header, which makes A to G digits until that grid ends.

const SIZE = 9;

const DIGITS = "1-9１-９";
const BLANKS = "0._*xX?０．＿＊－ｘＸ？·•∙⋅・。□☐○◦〇×−‐-―\\-";
const FRAME = "|!¦‖｜,，;:+/&\"'“”\\u2500-\\u259f";
const SPACES = " \\t\\u00a0\\u2000-\\u200f\\u202f\\u2060\\u3000\\ufeff";

const oneOf = (characters) => new RegExp(`[${characters}]`);
const times = (count, rule) => seq(...Array(count).fill(rule));

module.exports = grammar({
  name: "sudoku",

  externals: ($) => [
    $._at_header,
    $._at_constraint,
    $._at_rule,
    $._at_row,
    $._at_labelled_row,
    $._at_sized_row,
    $._at_partial_row,
    $._at_line,
    $._at_labelled_line,
    $._at_text,
  ],

  extras: () => [oneOf(SPACES)],

  rules: {
    file: ($) => seq(repeat(seq(optional($._content), /\r\n?|\n/)), optional($._content)),

    _content: ($) =>
      choice(
        $.header,
        $.comment,
        seq(
          choice($.constraint, $.rule, $.row, $.sized_row, $.partial_row, $.line, $.text),
          optional($.comment),
        ),
      ),

    header: ($) => seq($._at_header, $.key, ":", optional($.value)),
    key: () => /[^:\s]([^:\r\n]*[^:\s])?/,
    value: () => /\S[^\r\n]*/,

    // A `rule:` line. The node `rule` is a line of the frame.
    constraint: ($) =>
      seq($._at_constraint, $.key, ":", optional(seq(alias($.word, $.name), repeat($._argument)))),
    _argument: ($) => choice($.place, $.number, $.word, "=", ","),
    // A cell, a run of cells, a row or a column.
    place: () => /[rR]\d+[cC]\d+([-–][rR]\d+[cC]\d+)*|[rRcC]\d+/,
    number: () => /\d+/,
    word: () => /[^#\s,=]+/,

    rule: ($) => seq($._at_rule, $._words),
    text: ($) => seq($._at_text, $._words),
    comment: () => /#[^\r\n]*/,

    row: ($) =>
      seq(choice($._at_row, seq($._at_labelled_row, $._label)), $._nine_cells, optional($._tail)),

    // A row, or all the rows on one line, of a grid with a `size:` other than 9.
    sized_row: ($) =>
      seq($._at_sized_row, repeat1(choice($._cell, alias($._letter, $.digit), $.frame))),
    _letter: () => /[A-Ga-g]/,

    partial_row: ($) => seq($._at_partial_row, repeat1(choice($._cell, $.frame))),

    // A whole puzzle on one line.
    line: ($) =>
      seq(
        choice($._at_line, seq($._at_labelled_line, $._label)),
        times(SIZE, $._nine_cells),
        optional($._tail),
      ),

    _label: ($) => seq(repeat($.frame), $.label),
    _nine_cells: ($) => times(SIZE, $._framed_cell),
    _framed_cell: ($) => seq(repeat($.frame), $._cell),
    _tail: ($) => choice(repeat1($.frame), seq(repeat($.frame), $.remark)),
    _cell: ($) => choice($.digit, $.blank, $.notes),

    digit: () => oneOf(DIGITS),
    blank: () => oneOf(BLANKS),
    notes: ($) =>
      prec.right(
        choice(seq($.candidates, optional(alias($._joined_corner, $.corner))), $.corner),
      ),
    candidates: () => /\[[1-9A-Ga-g]*\]/,
    corner: () => /\{[1-9A-Ga-g]*\}/,
    _joined_corner: () => token.immediate(prec(1, /\{[1-9A-Ga-g]*\}/)),

    frame: () => oneOf(FRAME),
    label: () => new RegExp(`[^${FRAME}${SPACES}#\\r\\n]+`),
    remark: () => new RegExp(`[^${FRAME}${SPACES}#\\r\\n]([^#\\r\\n]*[^#\\s])?`),
    _words: () => /[^#\s]([^#\r\n]*[^#\s])?/,
  },
});
