//! The threads on which the app's searches run.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use eframe::egui::Context;
use ninefold::StopHandle;
use ninefold_app::Event;
use ninefold_app::work::{Job, Lane, Request, Worker};

/// Each look at a job paints the window, which on a slow machine takes the time that the job needs.
const PROGRESS_WAIT: Duration = Duration::from_millis(250);

type Order = (Job, Request, StopHandle);

/// A thread for each lane. Dropping it stops them, and does not wait for that.
pub struct Lanes {
    /// Each lane's queue, and what stops its latest job.
    lanes: [(Sender<Order>, StopHandle); 2],
    reports: Receiver<Event>,
}

impl Lanes {
    pub fn start(ctx: &Context) -> Lanes {
        let (sender, reports) = mpsc::channel();
        let lanes = Lane::BOTH.map(|_| {
            let ((orders, queue), sender, ctx) = (mpsc::channel(), sender.clone(), ctx.clone());
            thread::spawn(move || {
                // Nobody listens once the window is closed.
                serve(&queue, |event| {
                    let is_progress = matches!(&event, Event::Replied(_, it) if !it.is_last());
                    let wait = if is_progress { PROGRESS_WAIT } else { Duration::ZERO };
                    let _ = sender.send(event);
                    ctx.request_repaint_after(wait);
                });
            });
            (orders, StopHandle::new())
        });
        Lanes { lanes, reports }
    }

    pub fn begin(&mut self, job: Job, request: Request) {
        let (orders, stop) = &mut self.lanes[job.lane as usize];
        *stop = StopHandle::new();
        orders.send((job, request, stop.clone())).expect("a lane's thread survives every panic");
    }

    pub fn cancel(&self, job: Job) {
        self.lanes[job.lane as usize].1.stop();
    }

    pub fn reports(&self) -> impl Iterator<Item = Event> {
        self.reports.try_iter()
    }
}

impl Drop for Lanes {
    fn drop(&mut self) {
        self.lanes.iter().for_each(|(_, stop)| stop.stop());
    }
}

/// A search that panics is reported, and its worker is replaced.
fn serve(queue: &Receiver<Order>, report: impl Fn(Event)) {
    let mut worker = Worker::default();
    for (job, request, stop) in queue.iter().filter(|(.., stop)| !stop.is_stopped()) {
        let mut reply = |reply| report(Event::Replied(job, reply));
        let work = || worker.answer(&request, move || stop.is_stopped(), &mut reply);
        if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(work)) {
            worker = Worker::default();
            report(Event::Failed(job, message(&*panic).to_owned()));
        }
    }
}

fn message(panic: &(dyn Any + Send)) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref().copied()).unwrap_or("it panicked")
}
