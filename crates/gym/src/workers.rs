//! The threads that help to step a large batch.

use std::collections::VecDeque;
use std::sync::Mutex;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::Refusal;

pub(crate) struct Workers {
    count: usize,
    /// The threads, and the process that started them.
    pool: Option<(ThreadPool, u32)>,
}

impl Workers {
    /// Returns workers that start when they are first needed.
    pub(crate) fn new(count: usize) -> Self {
        Self { count, pool: None }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Does the jobs on this thread and the workers. Each thread takes one job at a time, so no
    /// thread waits for a worker that is slow to wake. This thread takes jobs from the front and the
    /// workers take them from the back, so most jobs stay in the same core's cache from step to step.
    pub(crate) fn share<T: Send>(
        &mut self,
        jobs: VecDeque<T>,
        work: impl Fn(T) + Sync,
    ) -> Result<(), Refusal> {
        let jobs = Mutex::new(jobs);
        let work_through = |take: fn(&mut VecDeque<T>) -> Option<T>| {
            let next_job = || take(&mut *jobs.lock().ok()?);
            std::iter::from_fn(next_job).for_each(&work);
        };
        self.pool()?.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work_through(VecDeque::pop_back));
            work_through(VecDeque::pop_front);
        });
        Ok(())
    }

    fn pool(&mut self) -> Result<&ThreadPool, Refusal> {
        self.forget_parents_pool();
        let pool = match self.pool.take() {
            Some((pool, _)) => pool,
            None => ThreadPoolBuilder::new()
                .num_threads(self.count)
                .build()
                .map_err(|error| Refusal::Value(format!("cannot start the threads: {error}")))?,
        };
        Ok(&self.pool.insert((pool, std::process::id())).0)
    }

    /// A forked process inherits the pool but not its threads. Using or dropping that pool would wait
    /// for threads that do not exist.
    fn forget_parents_pool(&mut self) {
        std::mem::forget(self.pool.take_if(|(_, process)| *process != std::process::id()));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_parents_pool();
    }
}
