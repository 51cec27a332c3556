import { X } from "lucide-preact";
import { Button } from "../../board/controls";
import { useMainFocus } from "../../board/focus";
import { hide, notices } from "./notices";
import { question } from "./Questions";

/** What the page shows over the board. */
export function Overlay() {
  useMainFocus(question.value);
  return (
    <>
      <aside class="notices" aria-label="Notices">
        {notices.value.map((notice) => (
          <div key={notice.text}>
            <p role={notice.cancel ? "status" : "alert"}>{notice.text}</p>
            {notice.cancel ? (
              <Button label="Cancel" onClick={notice.cancel} />
            ) : (
              <Button look="icon" icon={X} label="Close the notice" onClick={() => hide(notice)} />
            )}
          </div>
        ))}
      </aside>
      {question.value}
    </>
  );
}
