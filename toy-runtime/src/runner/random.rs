//! Random numbers. A seed gives the numbers that MLIR's library gives where that is built with libstdc++:
//! those of the Mersenne Twister MT19937, brought into range by Lemire's method.

use core::slice;

use super::memref::{Memref, Ranked};
use super::sys;

exports! {
    "rtsrand" => fn(seed: u64) -> *mut Twister { sys::boxed(Twister::new(seed as u32), 0) }
    "rtrand" => fn(generator: *mut Twister, most: u64) -> u64 { (*generator).up_to(most) }
    "rtdrand" => fn(generator: *mut Twister) { sys::free(generator.cast()) }
    "_mlir_ciface_shuffle" => fn(buffer: *const Ranked<u64>, generator: *mut Twister) {
        let buffer = Memref::new(1, buffer);
        if buffer.sizes[0] > 0 {
            let first = buffer.data.offset(buffer.offset as isize);
            (*generator).permutation(slice::from_raw_parts_mut(first, buffer.sizes[0] as usize));
        }
    }
}

const WORDS: usize = 624;
const MIDDLE: usize = 397;
const MOST_DRAWN: u64 = u32::MAX as u64;

struct Twister {
    state: [u32; WORDS],
    next: usize,
}

impl Twister {
    fn new(seed: u32) -> Self {
        let mut state = [seed; WORDS];
        for index in 1..WORDS {
            let mixed = state[index - 1] ^ state[index - 1] >> 30;
            state[index] = mixed.wrapping_mul(1_812_433_253).wrapping_add(index as u32);
        }
        Self { state, next: 0 }
    }

    /// 32 random bits.
    fn draw(&mut self) -> u64 {
        let word = |ahead: usize| self.state[(self.next + ahead) % WORDS];
        let joined = word(0) & 0x8000_0000 | word(1) & 0x7fff_ffff;
        let mut bits = word(MIDDLE) ^ joined >> 1 ^ ((joined & 1) * 0x9908_b0df);
        self.state[self.next % WORDS] = bits;
        self.next = (self.next + 1) % WORDS;

        bits ^= bits >> 11;
        bits ^= bits << 7 & 0x9d2c_5680;
        bits ^= bits << 15 & 0xefc6_0000;
        (bits ^ bits >> 18).into()
    }

    /// A number from 0 to `most`, each as likely as the next.
    fn up_to(&mut self, most: u64) -> u64 {
        loop {
            if most > MOST_DRAWN {
                let number = self.up_to(most >> 32) << 32 | self.draw();
                if number <= most {
                    return number;
                }
            } else {
                let product = self.draw() * (most + 1);
                if product & MOST_DRAWN >= (1 << 32) % (most + 1) {
                    return product >> 32;
                }
            }
        }
    }

    /// Fills `order` with its own indices, shuffled.
    fn permutation(&mut self, order: &mut [u64]) {
        for (index, place) in (0..).zip(order.iter_mut()) {
            *place = index;
        }
        let count = order.len() as u64;
        // One number chooses two places, if it has enough bits.
        let takes_pairs = count.saturating_mul(count) <= MOST_DRAWN;
        let mut next = 1;
        while next < count {
            if takes_pairs && (count - next).is_multiple_of(2) {
                let both = self.up_to((next + 1) * (next + 2) - 1);
                order.swap(next as usize, (both / (next + 2)) as usize);
                order.swap(next as usize + 1, (both % (next + 2)) as usize);
                next += 2;
            } else {
                order.swap(next as usize, self.up_to(next) as usize);
                next += 1;
            }
        }
    }
}

#[test]
fn the_ten_thousandth_number_is_the_one_in_the_standard_of_cxx() {
    let mut twister = Twister::new(5489);
    let last = (0..10_000).fold(0, |_, _| twister.draw());
    assert_eq!(last, 4_123_659_995);
}
