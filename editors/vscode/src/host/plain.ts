// VS Code reads markup in some strings. Titles, names and the messages that quote them must
// stay text, so these break the markup with a space of no width.

/** For notifications, which turn `[text](command:...)` into a link. */
export function withoutLinks(text: string): string {
  return text.replaceAll("](", "]\u200b(");
}

/** For the status bar and pickers, which turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll("$(", "$\u200b(");
}
