import { BookOpen, Check, RotateCcw, Target } from "lucide-preact";
import type { Course, LessonEntry, Profile } from "../../shared/protocol";
import { count } from "../../shared/words";
import { Tile, useLoaded } from "../controls";
import { useMainFocus } from "../focus";
import { visit } from "../model/store";
import { Page } from "../screens/Page";
import { study } from "./Study";

export function CourseScreen() {
  const course = useLoaded(() => study("sudoku/course", {}));
  const profile = useLoaded(() => study("sudoku/profile", {}));
  useMainFocus(course);
  const next = course?.lessons.find(({ technique }) => technique === course.next);
  const advice = profile?.next;
  return (
    <Page title="Lessons">
      <p>
        {course?.summary} <span class="aside">{course?.message}</span>
      </p>
      <div class="tiles">
        {next && (
          <Tile
            first
            icon={BookOpen}
            label={`Next lesson: ${next.name}`}
            detail={next.text}
            onClick={() => openLesson(next)}
          />
        )}
        {course && course.due > 0 && (
          <Tile
            icon={RotateCcw}
            label="Missed drills"
            detail={`${count(course.due, "drill")} due`}
            onClick={() => visit({ name: "drill" })}
          />
        )}
        {advice && (
          <Tile
            icon={Target}
            label={`From your games: ${advice.name}`}
            detail={advice.text}
            onClick={() => openLesson(advice)}
          />
        )}
      </div>
      {profile && <Skills profile={profile} />}
      {course && <Levels course={course} />}
    </Page>
  );
}

function openLesson({ technique }: { technique: string }): void {
  visit({ name: "lesson", technique });
}

function Skills({ profile }: { profile: Profile }) {
  return (
    <section aria-label="Your profile">
      <h2>Your profile</h2>
      <p class="aside">{profile.message ?? profile.summary}</p>
      {profile.techniques.map((skill) => (
        <button type="button" class="skill" key={skill.technique} onClick={() => openLesson(skill)}>
          <strong>{skill.name}</strong>
          <span class="shares">
            <i data-verdict="logic" style={{ flexGrow: skill.found }} />
            <i data-verdict="leap" style={{ flexGrow: skill.leapt }} />
            <i data-verdict="helped" style={{ flexGrow: skill.asked }} />
            <i data-verdict="mistake" style={{ flexGrow: skill.erred }} />
          </span>
          <small>{skill.text}</small>
        </button>
      ))}
    </section>
  );
}

function Levels({ course: { lessons } }: { course: Course }) {
  const levels = [...new Set(lessons.map(({ level }) => level))];
  return (
    <>
      {levels.map((level) => (
        <section key={level} aria-label={level}>
          <h2>{level}</h2>
          <div class="lessons">
            {lessons
              .filter((lesson) => lesson.level === level)
              .map((lesson) => (
                <LessonButton key={lesson.technique} lesson={lesson} />
              ))}
          </div>
        </section>
      ))}
    </>
  );
}

function LessonButton({ lesson }: { lesson: LessonEntry }) {
  return (
    <button type="button" data-state={lesson.state} onClick={() => openLesson(lesson)}>
      <strong>{lesson.name}</strong> <small>{lesson.text}</small>
      {lesson.state === "learnt" && <Check aria-hidden="true" />}
    </button>
  );
}
