//! The palette, the type sizes and the spacing. Lengths are in points: see [`crate::canvas`].

use epaint::Color32;

pub const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const NIGHT: Color32 = rgb(0x10122A);
pub const PANEL: Color32 = rgb(0x1B1F40);
pub const RAISED: Color32 = rgb(0x2B3163);
pub const LIT: Color32 = rgb(0x414A8F);
pub const INK: Color32 = rgb(0xF4F2FF);
pub const DIM: Color32 = rgb(0xA6ACD8);
pub const GOLD: Color32 = rgb(0xFFC233);
pub const GREEN: Color32 = rgb(0x5BE37D);
pub const CORAL: Color32 = rgb(0xFF8A65);
pub const SKY: Color32 = rgb(0x62B6FF);

/// Between things that belong together.
pub const GAP: f32 = 8.0;
/// Around the edge of a screen or a panel.
pub const MARGIN: f32 = 12.0;
pub const CORNER: f32 = 9.0;
pub const BUTTON_HEIGHT: f32 = 36.0;

#[derive(Debug, Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub is_bold: bool,
    pub color: Color32,
}

impl Type {
    pub const fn bold(size: f32, color: Color32) -> Self {
        Self { size, is_bold: true, color }
    }

    pub const fn colored(self, color: Color32) -> Self {
        Self { color, ..self }
    }
}

pub const HUGE: Type = Type::bold(40.0, INK);
pub const HEADING: Type = Type::bold(22.0, INK);
pub const STRONG: Type = Type::bold(14.5, INK);
pub const BODY: Type = Type { size: 14.0, is_bold: false, color: INK };
pub const NOTE: Type = Type { size: 12.5, is_bold: false, color: DIM };

pub fn faded(color: Color32, opacity: f32) -> Color32 {
    color.gamma_multiply(opacity.clamp(0.0, 1.0))
}

pub fn mixed(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share.clamp(0.0, 1.0))
}
