(comment) @comment
(remark) @comment
(label) @label
(text) @markup.heading

(key) @keyword
(value) @string
":" @punctuation.delimiter

(name) @function
(place) @variable.parameter
(number) @constant.numeric
(word) @string
"=" @operator

(rule) @punctuation.delimiter
(frame) @punctuation.delimiter

(digit) @constant.numeric
(blank) @comment
(candidates) @type
(corner) @attribute
