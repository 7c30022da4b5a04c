//! Short lists of the best few of something.

use arrayvec::ArrayVec;

/// Keeps the `N` most valuable items of a list, best first. Of equals, the earlier stays ahead.
#[inline]
pub(super) fn keep_best<T, const N: usize>(
    list: &mut ArrayVec<T, N>,
    item: T,
    worth: impl Fn(&T) -> f32,
) {
    // On lists this short, counting beats a search that must guess its way.
    let rank = list.iter().filter(|kept| worth(kept) >= worth(&item)).count();
    if rank < N {
        list.truncate(N - 1);
        list.insert(rank, item);
    }
}
