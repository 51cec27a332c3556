(comment) @comment
(remark) @comment
(label) @label
(text) @markup.heading

(key) @keyword
(value) @string
":" @punctuation.delimiter

(rule) @punctuation.delimiter
(frame) @punctuation.delimiter

(digit) @constant.numeric
(blank) @comment
(candidates) @type
(corner) @attribute
