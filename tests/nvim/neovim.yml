# Tells selene about Neovim's globals. lua-language-server checks what is inside them.
base: lua51
globals:
  bit:
    any: true
  vim:
    any: true
