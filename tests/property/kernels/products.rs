//! Products that have a way of their own.

use super::Writer;

impl Writer {
    /// A matrix times its own transpose, of which one triangle is computed.
    pub(super) fn symmetric(&mut self) {
        let [rows, depth] = [64..=130, 96..=700].map(|sizes| self.size(&sizes));
        let is_transposed = self.random.bool();
        let a = self.operand(&[rows, depth], is_transposed);
        self.save(&format!("{a} @ transpose({a})"));
        self.epilogue(&format!("(({a} + 1) @ transpose({a} + 1))"), &[rows, rows]);
        // It only looks symmetric.
        self.save(&format!("{a}[1:] @ transpose({a}[:-1])"));
    }

    /// A few rows or columns: as dot products, or with the large operand streamed.
    pub(super) fn skinny(&mut self) {
        let [few, depth, many] = [1..=9, 40..=500, 100..=400].map(|sizes| self.size(&sizes));
        let a = self.operand(&[few, depth], false);
        for is_transposed in [false, true] {
            let b = self.operand(&[depth, many], is_transposed);
            self.epilogue(&format!("({a} @ {b})"), &[few, many]);
        }
        let tall = self.operand(&[many, depth], false);
        self.save(&format!("{tall} @ transpose({a})"));
    }

    /// Enough rows for the tasks to share one packed operand.
    pub(super) fn tall(&mut self) {
        let [rows, depth, columns] = [500..=900, 60..=140, 20..=90].map(|sizes| self.size(&sizes));
        let a = self.operand(&[rows, depth], false);
        let is_transposed = self.random.bool();
        let b = self.operand(&[depth, columns], is_transposed);
        self.epilogue(&format!("({a} @ {b})"), &[rows, columns]);
    }
}
