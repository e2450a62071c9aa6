use crate::Item;

/// The item on each field, at two fields to a byte, since a search copies them very often.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Items(pub(crate) Vec<u8>);

impl Items {
    pub(crate) fn new(fields: usize) -> Self {
        Self(vec![0; fields.div_ceil(2)])
    }

    #[inline]
    pub(crate) fn get(&self, field: usize) -> Option<Item> {
        match self.0[field / 2] >> shift(field) & 0xF {
            1 => Some(Item::Ball),
            2 => Some(Item::SuperBall),
            3 => Some(Item::Key),
            4 => Some(Item::Exit),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn set(&mut self, field: usize, item: Option<Item>) {
        let code = item.map_or(0, |item| item as u8 + 1);
        let byte = &mut self.0[field / 2];
        *byte = *byte & !(0xF << shift(field)) | code << shift(field);
    }
}

fn shift(field: usize) -> usize {
    field % 2 * 4
}
