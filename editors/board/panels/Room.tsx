// Live play: who is in the room, and what can be done there.

import { ROOM_MOVES } from "../../shared/flows/live";
import type { Room } from "../../shared/protocol";
import { Button, Card } from "../controls";
import { play, run, start } from "../model/actions";
import { allows, veil } from "../model/store";
import { NameForm } from "../screens/History";

export function RoomCard({ room }: { room: Room }) {
  const own = room.players.find(({ you }) => you);
  return (
    <Card title={`${room.mode === "race" ? "Race" : "Together"}: ${room.connection}`} staysPut>
      {/* Otherwise they are over the grid. */}
      {veil.value !== "lobby" && veil.value !== "won" && (
        <>
          <Players room={room} />
          <p class="aside" role="status">
            {room.message}
          </p>
          <RoomButtons />
        </>
      )}
      <NameForm key={own?.name} name={own?.name ?? ""} />
    </Card>
  );
}

export function Players({ room }: { room: Room }) {
  return (
    <ul class="players" aria-label="Players">
      {room.players.map(({ name, you, text, colour }, index) => (
        <li key={index}>
          <i data-player={colour} />
          <bdi>{name}</bdi>
          {you && <small>(you)</small>}
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

export function RoomButtons({ first }: { first?: boolean }) {
  return (
    <div class="row room-buttons">
      {ROOM_MOVES.filter(([move]) => allows(move)).map(([move, label]) => (
        <Button
          key={move}
          label={label}
          first={first && move !== "leave"}
          look={move === "leave" ? "plain" : "primary"}
          onClick={() => (move === "rematch" ? start : play)({ move })}
        />
      ))}
      <Button label="Copy link" onClick={() => run("copyRoomLink")} />
    </div>
  );
}
