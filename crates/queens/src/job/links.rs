//! Which boundaries between units are linked by chains of records.

/// A union-find forest of boundaries, each with its running total less that of its parent.
pub(super) struct Links {
    parents: Vec<(usize, i128)>,
    sizes: Vec<usize>,
}

impl Links {
    pub fn new(bounds: usize) -> Self {
        Self { parents: (0..bounds).map(|bound| (bound, 0)).collect(), sizes: vec![1; bounds] }
    }

    /// The root of a boundary, and how much higher the boundary's running total is.
    pub fn find(&self, mut bound: usize) -> (usize, i128) {
        let mut height = 0;
        while self.parents[bound].0 != bound {
            height += self.parents[bound].1;
            bound = self.parents[bound].0;
        }
        (bound, height)
    }

    pub fn difference(&self, start: usize, end: usize) -> Option<i128> {
        let ((start_root, low), (end_root, high)) = (self.find(start), self.find(end));
        (start_root == end_root).then_some(high - low)
    }

    /// Takes in the value between two boundaries, and says whether it fits what was known.
    pub fn join(&mut self, start: usize, end: usize, value: i128) -> bool {
        let ((a, low), (b, high)) = (self.find(start), self.find(end));
        let rise = low + value - high;
        if a == b {
            return rise == 0;
        }
        let (root, child, rise) =
            if self.sizes[a] >= self.sizes[b] { (a, b, rise) } else { (b, a, -rise) };
        self.parents[child] = (root, rise);
        self.sizes[root] += self.sizes[child];
        true
    }
}
