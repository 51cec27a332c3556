//! The methods' names, and what each takes and gives.

#[cfg(test)]
use crate::*;

/// Makes a constant for each method's name, and the list from which the editors' tables are
/// generated.
macro_rules! methods {
    (
        requests { $($request:ident $request_name:literal $params:ty => $answer:ty;)* }
        from_client { $($told:ident $told_name:literal $told_params:ty;)* }
        from_server { $($sent:ident $sent_name:literal $sent_params:ty;)* }
    ) => {
        pub mod method {
            $(pub const $request: &str = $request_name;)*
            $(pub const $told: &str = $told_name;)*
            $(pub const $sent: &str = $sent_name;)*
        }

        #[cfg(test)]
        pub(crate) fn describe(schemas: &mut crate::generate::Schemas) {
            $(schemas.request::<$params, $answer>($request_name);)*
            $(schemas.client_notification::<$told_params>($told_name);)*
            $(schemas.server_notification::<$sent_params>($sent_name);)*
        }
    };
}

methods! {
    requests {
        MOVE "sudoku/move" At<Move> => Answer;
        STATE "sudoku/state" Place => State;
        STEPS "sudoku/steps" Place => Steps;
        TRACE "sudoku/trace" At<TraceOptions> => Trace;
        EXPORT "sudoku/export" At<ExportOptions> => Export;
        CATALOG "sudoku/catalog" Nothing => Catalog;
        CREATE_FILE "sudoku/createFile" Nothing => File;
        STATS "sudoku/stats" StatsOptions => Stats;
        SET_PLAYER "sudoku/setPlayer" Player => ();
        DISCARD "sudoku/discard" Discard => ();
        REVIEW "sudoku/review" ReviewOptions => Review;
        PROFILE "sudoku/profile" Nothing => Profile;
        COURSE "sudoku/course" Nothing => Course;
        LESSON "sudoku/lesson" LessonOptions => Lesson;
        DRILL "sudoku/drill" DrillOptions => Drill;
        ANSWER_DRILL "sudoku/answerDrill" DrillAnswer => DrillResult;
        EXPORT_HISTORY "sudoku/exportHistory" Nothing => Export;
        IMPORT_HISTORY "sudoku/importHistory" ExportedHistory => Import;
        HOST "sudoku/host" At<HostOptions> => Hosted;
    }
    from_client {
        VISIBLE "sudoku/visible" Visible;
        SELECT "sudoku/select" Selection;
    }
    from_server {
        STATE_CHANGED "sudoku/stateChanged" File;
        FINISHED "sudoku/finished" Finished;
    }
}
